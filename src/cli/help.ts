export const HELP = `change-facts: what a change does, and what it left behind

Usage
  change-facts [SOURCE] [OPTIONS]         report: facts on stdout, warnings on stderr
  change-facts draft [SOURCE] [--as summary|commit|release] [--out FILE [--refresh]]
                                          a draft for a person or an agent to finish
  change-facts check FILE [SOURCE] [--json]
                                          hold a summary or commit message against the change; - reads stdin
  change-facts context TOPIC [NAME] [SOURCE] [--budget CHARS] [--verbose]
                                          context for an agent: diff, commit, types, api, callers or layout
  change-facts allow ID --why TEXT        accept one finding for good
  change-facts explain [CODE]             a rule's page, or the list of rules
  change-facts install [--draft] [--skills [--standalone] [--user]]
                                          set up the git hooks
  change-facts install --agent claude|codex|gemini|copilot|cursor
                                          also check that agent's work before it stops
  change-facts uninstall | doctor         remove or diagnose the hooks

Source
  --staged                  the index against HEAD (default)
  --worktree                everything uncommitted, untracked files included
  --commit REV              one commit against its first parent
  --range A..B | A...B      as git diff reads them
  --branch [--base REV]     this branch since it left the default branch
  --branch --worktree       that, with everything uncommitted
  --diff FILE | --stdin     a saved patch; needs no repository

Options
  --format text|json|github|sarif    default text
  --json, --pretty                   JSON, and indented JSON
  --fail-on error|warning|never      exit with 1 at this level; default never
  --config-from REV                  the config of that revision, which the change cannot loosen
  --self-test, --help, --version

Exit codes: 0 ran, 1 a gate or check failed, 2 could not run
`;
