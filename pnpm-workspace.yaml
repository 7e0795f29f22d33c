packages:
  - apps/*
  - packages/*
  - test

verifyDepsBeforeRun: install
shellEmulator: true

allowBuilds:
  esbuild: false

overrides:
  # The MCP SDK also accepts version 2, which needs Node 22.
  "@hono/node-server": ^1.19.0
