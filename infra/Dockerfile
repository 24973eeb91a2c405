FROM node:24-bookworm-slim AS base
RUN apt-get update \
    && apt-get install -y --no-install-recommends ca-certificates openssl \
    && rm -rf /var/lib/apt/lists/*

FROM base AS build
WORKDIR /source
COPY . .
RUN sh infra/assemble-image.sh /opt/trawl

FROM base
RUN apt-get update \
    && apt-get install -y --no-install-recommends chromium-headless-shell \
    && rm -rf /var/lib/apt/lists/* \
    && install -d -o node -g node /var/lib/trawl/secrets
COPY --from=build /opt/trawl /opt/trawl
COPY --chmod=755 infra/image-trawl.sh /usr/local/bin/trawl
COPY --chmod=755 infra/make-secrets.sh /usr/local/bin/make-secrets

ENV NODE_ENV=production TRAWL_HOST=0.0.0.0 TRAWL_PORT=4280 TRAWL_HEALTH_PORT=4280
USER node
EXPOSE 4280
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s \
    CMD ["node", "-e", "fetch('http://127.0.0.1:4280/readyz').then((reply) => process.exit(reply.ok ? 0 : 1))"]
ENTRYPOINT ["trawl"]
CMD ["--help"]
