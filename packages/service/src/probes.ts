import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ErrorBody } from '@trawl/contract/error-body';
import { ADMIN_CHALLENGE, isAdmin } from './admin.ts';
import { StartupError } from './errors.ts';
import type { Registry } from './metrics.ts';
import { createIntegerSetting } from './settings.ts';

const CHECK_TIMEOUT_MS = 2000;

/** Probe port of the worker and dispatcher. The default, 0, selects a free port, so several can run on one host. */
export const PROBE_SETTINGS = { TRAWL_HEALTH_PORT: createIntegerSetting(0, 65_535, 0) };

export interface ProbeOptions {
  /** Readiness checks by dependency name. Each rejects while its dependency is unavailable. */
  checks: Record<string, () => Promise<unknown>>;
  registry: Registry;
  adminToken: string | undefined;
}

/** Compatible with Express middleware, so that the API mounts the same handler as the other services. */
export type ProbeHandler = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

/** Handles `/healthz`, `/readyz` and `/metrics`. */
export function createProbeHandler({ checks, registry, adminToken }: ProbeOptions): ProbeHandler {
  async function handleReadiness(response: ServerResponse): Promise<void> {
    const states = await Promise.all(
      Object.entries(checks).map(async ([name, check]) => [name, await runCheck(check)]),
    );
    const failedChecks = states.filter(([, state]) => state === 'down').map(([name]) => name);
    const summary =
      failedChecks.length === 0
        ? { status: 'ok' }
        : { code: 'UNAVAILABLE', message: `Down: ${failedChecks.join(', ')}` };
    sendJson(response, failedChecks.length === 0 ? 200 : 503, {
      ...summary,
      checks: Object.fromEntries(states) as object,
    });
  }

  async function handleMetrics(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!isAdmin(request.headers.authorization, adminToken)) {
      const message = 'Sign in as "admin", with TRAWL_ADMIN_TOKEN as the password';
      response.setHeader('www-authenticate', ADMIN_CHALLENGE);
      return sendJson(response, 401, { code: 'UNAUTHENTICATED', message } satisfies ErrorBody);
    }
    const text = await registry.metrics();
    response.writeHead(200, { 'content-type': registry.contentType }).end(text);
  }

  return (request, response, next) => {
    const path = request.method === 'GET' || request.method === 'HEAD' ? request.url?.split('?', 1)[0] : undefined;
    if (path === '/healthz') sendJson(response, 200, { status: 'ok' });
    else if (path === '/readyz') void handleReadiness(response);
    else if (path === '/metrics') handleMetrics(request, response).catch(() => response.destroy());
    else next();
  };
}

/** Serves the probes on `TRAWL_HEALTH_PORT`. The server is unreferenced, so it does not keep the process alive. */
export async function serveProbes(
  options: ProbeOptions,
  { TRAWL_HOST: host, TRAWL_HEALTH_PORT: port }: { TRAWL_HOST: string; TRAWL_HEALTH_PORT: number },
): Promise<{ port: number }> {
  const handleProbe = createProbeHandler(options);
  const notFound: ErrorBody = { code: 'NOT_FOUND', message: 'This port serves /healthz, /readyz and /metrics' };
  const server = createServer((request, response) =>
    handleProbe(request, response, () => sendJson(response, 404, notFound)),
  );
  await once(server.listen(port, host).unref(), 'listening').catch((cause: NodeJS.ErrnoException) => {
    const hint = 'Check TRAWL_HOST, and give each process its own TRAWL_HEALTH_PORT or leave that unset';
    throw new StartupError(`Cannot listen on ${host}:${port} (${cause.code}). ${hint}`, { cause });
  });
  return { port: (server.address() as AddressInfo).port };
}

function runCheck(check: () => Promise<unknown>): Promise<string> {
  const state = check().then(
    () => 'ok',
    () => 'down',
  );
  return Promise.race([state, sleep(CHECK_TIMEOUT_MS, 'down', { ref: false })]);
}

function sendJson(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { 'content-type': 'application/json', 'cache-control': 'no-store' });
  response.end(JSON.stringify(body));
}
