#!/bin/sh
# Generates each secret of the compose stack once. Postgres and Redis read theirs as root, before they drop to their own
# users.
set -eu
umask 077
cd /var/lib/trawl/secrets
for name in postgres-password redis-password admin-token secret-key; do
  if [ ! -s "$name" ]; then
    openssl rand -hex 32 >"$name.new"
    sync "$name.new"
    mv "$name.new" "$name"
  fi
done
