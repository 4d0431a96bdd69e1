name: Cases
on: [push, pull_request]
permissions:
  contents: read
jobs:
  cases:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install sherlock-tools
        env:
          # The git URL that you installed the tool from. Set it under Settings, Secrets and variables, Actions.
          SHERLOCK_TOOLS_URL: ${{ vars.SHERLOCK_TOOLS_URL }}
        run: |
          sudo apt-get update
          sudo apt-get install -y libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
          pip install "git+${SHERLOCK_TOOLS_URL:?Set the repository variable SHERLOCK_TOOLS_URL}"
      # Findings quote the solution, so this log can spoil a case for whoever reads it.
      - name: Lint
        run: sherlock-tools lint --strict --format github
      - name: Build
        run: sherlock-tools build . --format github
      - uses: actions/upload-artifact@v6
        with:
          name: pdfs
          path: build/
