packages:
  - packages/*
  - examples
engineStrict: true
confirmModulesPurge: false
