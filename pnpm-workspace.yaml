packages:
  - packages/*
engineStrict: true
confirmModulesPurge: false
