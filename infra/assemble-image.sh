#!/bin/sh
# Copies the built package to directory $1 and installs its runtime dependencies at the lockfile's versions.
set -eu
node infra/build-package.js
mkdir -p "$1"
cp -R dist package.json pnpm-lock.yaml pnpm-workspace.yaml LICENSE "$1"
cd "$1"
npm pkg delete scripts
npx --yes pnpm@12.31.0 install --prod --frozen-lockfile --filter trawl
