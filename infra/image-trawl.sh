#!/bin/sh
# The image's `trawl` command. Variables that are unset default to the generated secrets.
set -eu
secrets=/var/lib/trawl/secrets
if [ -e "$secrets/secret-key" ]; then
  : "${TRAWL_SECRET_KEY:=$(cat "$secrets/secret-key")}"
  : "${TRAWL_ADMIN_TOKEN:=$(cat "$secrets/admin-token")}"
  : "${DATABASE_URL:=postgresql://trawl:$(cat "$secrets/postgres-password")@postgres:5432/trawl}"
  : "${REDIS_URL:=redis://:$(cat "$secrets/redis-password")@redis:6379}"
  export TRAWL_SECRET_KEY TRAWL_ADMIN_TOKEN DATABASE_URL REDIS_URL
fi
exec node /opt/trawl/dist/apps/cli/src/main.js "$@"
