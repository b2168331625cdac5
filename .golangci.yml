version: "2"

linters:
  default: standard
  enable:
    - bidichk
    - copyloopvar
    - errorlint
    - gocritic
    - intrange
    - misspell
    - modernize
    - nilerr
    - revive
    - unconvert
    - unparam
    - usestdlibvars
  settings:
    revive:
      enable-default-rules: true
      rules:
        # A comment must say more than the name does, and no linter can check that.
        - name: exported
          disabled: true
    errcheck:
      exclude-functions:
        - fmt.Fprintln

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

formatters:
  enable:
    - gofmt
