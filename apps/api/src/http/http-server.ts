import { once } from 'node:events';
import { createServer, type RequestListener, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { StartupError } from '@trawl/service/errors';

/** Exceeds `MAX_WAIT_S` and the typical 60 s idle timeout of a load balancer. */
const IDLE_TIMEOUT_MS = 75_000;

interface HttpServer {
  port: number;
  /** Stops accepting connections. Resolves when all in-flight requests complete or `forceStopSignal` aborts. */
  drainRequests: (forceStopSignal: AbortSignal) => Promise<void>;
}

export async function startHttpServer(app: RequestListener, host: string, port: number): Promise<HttpServer> {
  const inFlightResponses = new Set<ServerResponse>();
  const server = createServer({ keepAliveTimeout: IDLE_TIMEOUT_MS }, (req, res) => {
    inFlightResponses.add(res.on('close', () => inFlightResponses.delete(res)));
    if (!server.listening) res.shouldKeepAlive = false;
    app(req, res);
  });
  // Without a socket timeout, a client that stops reading would keep its response in memory indefinitely.
  server.timeout = IDLE_TIMEOUT_MS;

  await once(server.listen(port, host), 'listening').catch((cause: NodeJS.ErrnoException) => {
    throw new StartupError(`Cannot listen on ${host}:${port} (${cause.code}). Check TRAWL_HOST and TRAWL_PORT`, {
      cause,
    });
  });

  return {
    port: (server.address() as AddressInfo).port,
    async drainRequests(forceStopSignal) {
      server.close();
      for (const res of inFlightResponses) res.shouldKeepAlive = false;
      for (const res of inFlightResponses) await once(res, 'close', { signal: forceStopSignal }).catch(() => {});
      server.closeAllConnections();
    },
  };
}
