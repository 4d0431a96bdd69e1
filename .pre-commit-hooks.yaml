- id: sherlock-tools
  name: sherlock-tools lint
  description: Check every detective case in the repository.
  entry: sherlock-tools lint
  language: python
  # Any file can be part of a case, and pre-commit does not list those that a commit deletes.
  pass_filenames: false
  always_run: true
