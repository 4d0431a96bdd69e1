# Run `pre-commit install` once. This uses the sherlock-tools that is installed on your computer.
repos:
  - repo: local
    hooks:
      - id: sherlock-tools
        name: sherlock-tools lint
        entry: sherlock-tools lint --strict
        language: system
        pass_filenames: false
        always_run: true
