import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';

/** HTML, or a handler. A string returned by the handler is sent as HTML; otherwise the handler must end `response`. */
export type Route = string | ((request: IncomingMessage, response: ServerResponse, url: URL) => unknown);

export interface Site {
  /** Such as `http://127.0.0.1:41234`. */
  origin: string;
  /** Such as `127.0.0.1:41234`, for an allowlist. */
  host: string;
  url(path?: string): string;
  /** Keyed by path, with or without the query string; `*` is the fallback. Mutable while the site runs. */
  routes: Record<string, Route>;
  /** Every request so far; `path` includes the query. */
  requests: { method: string; path: string; headers: IncomingHttpHeaders }[];
  /** Number of accepted TCP connections, including those without a request. */
  readonly connectionCount: number;
  close(): Promise<void>;
}

/** The hosts of the running sites that the test browser may reach. */
export const allowedHosts = new Set<string>();

/** Serves `routes` on a free loopback port. */
export async function startSite(routes: Record<string, Route> = {}, { allowed = true } = {}): Promise<Site> {
  const requests: Site['requests'] = [];
  let connectionCount = 0;

  async function handleRequest(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const path = request.url ?? '/';
    const url = new URL(`http://${host}${path}`);
    requests.push({ method: request.method ?? 'GET', path, headers: request.headers });
    const route = routes[path] ?? routes[url.pathname] ?? routes['*'];
    response.setHeader('content-type', 'text/html; charset=utf-8');
    if (route === undefined) return void response.writeHead(404).end('Not found');
    const body = typeof route === 'string' ? route : await route(request, response, url);
    if (typeof body === 'string') response.end(body);
  }

  const server = createServer((request, response) => {
    handleRequest(request, response).catch((error: Error) => response.destroy(error));
  });
  server.on('connection', () => connectionCount++);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  if (allowed) allowedHosts.add(host);

  return {
    origin: `http://${host}`,
    host,
    url: (path = '/') => `http://${host}${path}`,
    routes,
    requests,
    get connectionCount() {
      return connectionCount;
    },
    async close() {
      allowedHosts.delete(host);
      const closed = server[Symbol.asyncDispose]();
      server.closeAllConnections();
      await closed;
    },
  };
}

/** Returns a route that responds with `body`, `contentType` and `status`. */
export function createStaticRoute(body: string | Uint8Array, contentType: string, status = 200): Route {
  return (_request, response) => response.writeHead(status, { 'content-type': contentType }).end(body);
}

export function createRedirectRoute(location: string): Route {
  return (_request, response) => response.writeHead(302, { location }).end();
}
