version: "2"

linters:
  default: standard
  enable:
    - bidichk # invisible characters that reorder source
    - copyloopvar
    - errorlint
    - intrange
    - nolintlint
    - unconvert
    - usetesting
    - wastedassign
  settings:
    errcheck:
      exclude-functions:
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
    nolintlint:
      require-explanation: true
      require-specific: true
    staticcheck:
      checks:
        - all
        - -ST1003 # the exercises' functions have French names with underscores
        - -ST1005 # some errors are whole sentences, written for students
        - -QF* # editor refactorings, not faults
  exclusions:
    generated: strict

formatters:
  enable:
    - gofmt

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
