packages:
  - apps/*
  - packages/*

allowBuilds:
  '@parcel/watcher': false
  '@prisma/engines': true
  '@scarf/scarf': false
  '@swc/core': true
  esbuild: true
  msgpackr-extract: false
  node: true
  # Its install script only checks the installing Node version, which differs from the Node version at runtime.
  prisma: false
  puppeteer: false
  unrs-resolver: false

# Hoisted so that every test can import it. The root manifest is published, so it cannot depend on a workspace package.
publicHoistPattern:
  - '@trawl/testkit'

# Selects native packages for the runtime Node version, not the older version that may be running pnpm.
nodeVersion: 24.24.0

minimumReleaseAgeExclude:
  - '@isaacs/nonrecursive-glob-match@1.2.1'
  - minimatch@11.0.39
