exclude:
  # The example exists to be caught.
  - examples/shop/**
  # These only quote tests, as the text of a fixture or as a library's names.
  - test/support/**
  - packages/analyzer/test/cases.ts
  - packages/analyzer/src/libraries/known/node-test.ts
# Proving a suite that starts real runners takes longer than the default half hour.
timeout: 7200
