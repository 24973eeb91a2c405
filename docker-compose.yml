name: trawl

x-trawl: &trawl # Every service builds the same image, so all but the first come from the build cache.
  build:
    context: .
    dockerfile: infra/Dockerfile
  init: true
  cap_drop: [ALL]
  security_opt: [no-new-privileges:true]
  volumes: [secrets:/var/lib/trawl/secrets:ro]
  logging: &logging
    driver: local

x-service: &service
  <<: *trawl
  restart: unless-stopped
  # TRAWL_DRAIN_TIMEOUT_S plus the time needed to record aborted jobs.
  stop_grace_period: 145s
  networks: [default, data]
  depends_on:
    migrate: { condition: service_completed_successfully }
    redis: { condition: service_healthy }

# A key without a value forwards that variable from the shell or .env, if it is set there.
x-settings: &settings
  TRAWL_SECRET_KEY:
  TRAWL_ADMIN_TOKEN:
  TRAWL_ALLOW_PRIVATE:
  TRAWL_LOG_LEVEL:
  TRAWL_DRAIN_TIMEOUT_S:

services:
  api:
    <<: *service
    command: [serve, api]
    ports: ['${TRAWL_HOST:-127.0.0.1}:${TRAWL_PORT:-4280}:4280']
    environment:
      <<: *settings
      TRAWL_RATE_LIMIT_PER_MIN:
      TRAWL_REAPER_INTERVAL_S:
      TRAWL_QUEUED_TIMEOUT_S:
      TRAWL_RETENTION_DAYS:

  worker:
    <<: *service
    command: [serve, worker]
    shm_size: 1gb
    # Docker's default seccomp profile blocks the namespaces that Chromium's sandbox requires.
    security_opt: [no-new-privileges:true, seccomp=./infra/seccomp.json]
    environment:
      <<: *settings
      ANTHROPIC_API_KEY:
      ANTHROPIC_AUTH_TOKEN:
      ANTHROPIC_BASE_URL:
      OPENAI_API_KEY:
      OPENAI_BASE_URL:
      TRAWL_MODEL_PROVIDER:
      TRAWL_MODEL:
      TRAWL_MODEL_FAST:
      TRAWL_MODEL_BEST:
      TRAWL_MODEL_CONTEXT_TOKENS:
      TRAWL_MODEL_EFFORT:
      TRAWL_MODEL_PRICES:
      TRAWL_SEARCH_URL:
      BRAVE_API_KEY:
      TRAWL_JOB_MAX_TOKENS:
      TRAWL_UPSTREAM_PROXY:
      TRAWL_UPSTREAM_PROXY_RESOLVES:
      TRAWL_HOST_REQUESTS_PER_S:
      TRAWL_CRAWL_CONCURRENCY:
      TRAWL_JOB_MEMORY_MB:
      TRAWL_WORKER_CONCURRENCY:

  dispatcher:
    <<: *service
    command: [serve, dispatcher]
    environment: *settings

  migrate:
    <<: *trawl
    command: [migrate]
    networks: [data]
    healthcheck: { disable: true }
    depends_on:
      postgres: { condition: service_healthy }

  secrets:
    <<: *trawl
    entrypoint: [make-secrets]
    network_mode: none
    healthcheck: { disable: true }
    volumes: [secrets:/var/lib/trawl/secrets]

  postgres:
    image: postgres:17
    restart: unless-stopped
    command: [postgres, -c, max_connections=200]
    shm_size: 256mb
    stop_grace_period: 60s
    networks: [data]
    logging: *logging
    environment:
      POSTGRES_USER: trawl
      POSTGRES_PASSWORD_FILE: /secrets/postgres-password
    volumes: [postgres:/var/lib/postgresql/data, secrets:/secrets:ro]
    healthcheck:
      # Checks TCP, because the temporary server that initializes a new volume listens only on its Unix socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=trawl]
      interval: 3s
      start_period: 60s
    depends_on:
      secrets: { condition: service_completed_successfully }

  # Persistence is disabled: the reconciler re-enqueues lost entries from Postgres.
  redis:
    image: redis:8
    restart: unless-stopped
    command:
      [sh, -c, 'exec docker-entrypoint.sh redis-server --save "" --requirepass "$$(cat /secrets/redis-password)"']
    networks: [data]
    logging: *logging
    volumes: [secrets:/secrets:ro]
    healthcheck:
      test: [CMD-SHELL, 'REDISCLI_AUTH=$$(cat /secrets/redis-password) redis-cli ping | grep -q PONG']
      interval: 3s
    depends_on:
      secrets: { condition: service_completed_successfully }

networks:
  data: { internal: true }

volumes:
  postgres:
  secrets:
