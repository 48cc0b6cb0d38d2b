- id: change-facts
  name: change-facts (push gate)
  description: Blocks a push that publishes a secret, a conflict marker or a very large file.
  entry: change-facts hook pre-push
  language: node
  stages: [pre-push]
  pass_filenames: false
  always_run: true
  verbose: true
  minimum_pre_commit_version: 3.2.0

- id: change-facts-commit
  name: change-facts (commit warnings)
  description: Prints warnings about the staged change. Never fails a commit.
  entry: change-facts hook prepare-commit-msg
  language: node
  stages: [prepare-commit-msg]
  always_run: true
  verbose: true
  minimum_pre_commit_version: 3.2.0
