name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      # The minimum Node version that the launcher supports.
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          package-manager-cache: false
      # The runner image includes Postgres and Chrome. `trawl setup` prompts before sudo, and CI is non-interactive.
      - run: sudo sh infra/install-programs.sh redis
      - run: .ci/run
