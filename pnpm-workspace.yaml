packages:
  - apps/*
  - packages/*
  - test

verifyDepsBeforeRun: install
shellEmulator: true

allowBuilds:
  esbuild: false
