import { once } from 'node:events';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import { EgressError } from './errors.ts';
import type { Guard } from './guard.ts';
import { formatAuthority, parseTarget, type Target, getTarget } from './target.ts';

const HANDSHAKE_TIMEOUT_MS = 30_000;
const MAX_RECORDED_FAILURES = 1000;

// The subset of SOCKS5 (RFC 1928) that Chromium uses: no authentication, CONNECT only, domain name address type.
const NO_AUTHENTICATION = Buffer.from([5, 0]);
const CONNECT_BY_NAME = Buffer.from([5, 1, 0, 3]);
const GRANTED = Buffer.from([5, 0, 0, 1, 0, 0, 0, 0, 0, 0]);
const REFUSED = Buffer.from([5, 2, 0, 1, 0, 0, 0, 0, 0, 0]);

export interface EgressProxy {
  /** Launch flags that route all of Chromium's traffic through the proxy. */
  chromiumFlags: string[];
  /** Returns the last connection error for the host of `url`. Chromium reports only `ERR_SOCKS_CONNECTION_FAILED`. */
  getFailure(url: string): EgressError | undefined;
  close(): Promise<void>;
}

/** Starts a SOCKS5 proxy that applies `guard` at the TCP level, which covers HTTP, TLS and WebSockets alike. */
export async function startProxy(guard: Guard): Promise<EgressProxy> {
  const clients = new Set<Socket>();
  const failures = new Map<string, EgressError>();

  function recordResult(target: Target, failure?: EgressError): void {
    failures.delete(formatAuthority(target));
    if (failure) failures.set(formatAuthority(target), failure);
    if (failures.size > MAX_RECORDED_FAILURES) failures.delete(failures.keys().next().value ?? '');
  }

  async function handleClient(client: Socket): Promise<void> {
    const target = await readTarget(client);
    try {
      const targetSocket = await guard.dialTarget(target);
      recordResult(target);
      relaySockets(client, targetSocket);
    } catch (error) {
      if (!(error instanceof EgressError)) throw error;
      recordResult(target, error);
      client.end(REFUSED);
    }
  }

  const server = createServer({ noDelay: true }, (client) => {
    clients.add(client);
    client.on('close', () => clients.delete(client));
    client.on('error', () => client.destroy());
    client.setTimeout(HANDSHAKE_TIMEOUT_MS, () => client.destroy());
    handleClient(client).catch(() => client.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    chromiumFlags: [
      `--proxy-server=socks5://127.0.0.1:${(server.address() as AddressInfo).port}`,
      // Disables Chromium's loopback bypass, its own DNS resolution and UDP traffic.
      '--proxy-bypass-list=<-loopback>',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
      '--force-webrtc-ip-handling-policy=disable_non_proxied_udp',
      '--webrtc-ip-handling-policy=disable_non_proxied_udp',
      '--disable-quic',
    ],
    getFailure: (url) => failures.get(formatAuthority(getTarget(new URL(url)))),
    async close() {
      for (const client of clients) client.destroy();
      await server[Symbol.asyncDispose]();
    },
  };
}

async function readTarget(client: Socket): Promise<Target> {
  const greeting = await readBytes(client, 2);
  await readBytes(client, greeting.readUInt8(1));
  client.write(NO_AUTHENTICATION);

  const header = await readBytes(client, 5);
  if (!header.subarray(0, 4).equals(CONNECT_BY_NAME)) throw new Error('unsupported SOCKS request');
  const length = header.readUInt8(4);
  const rest = await readBytes(client, length + 2);
  const target = parseTarget(
    formatAuthority({ host: rest.toString('latin1', 0, length), port: rest.readUInt16BE(length) }),
  );
  if (!target) throw new Error('invalid host or port in SOCKS request');
  return target;
}

/** Reads `count` bytes. Never settles if the socket closes first; no cleanup is needed in that case. */
function readBytes(socket: Socket, count: number): Promise<Buffer> {
  return new Promise((resolve) => {
    const tryRead = (): void => {
      const bytes = socket.read(count) as Buffer | null;
      if (!bytes) return;
      socket.off('readable', tryRead);
      resolve(bytes);
    };
    socket.on('readable', tryRead);
    tryRead();
  });
}

function relaySockets(client: Socket, targetSocket: Duplex): void {
  targetSocket.on('error', () => client.destroy());
  if (client.destroyed) return void targetSocket.destroy();
  client.on('close', () => targetSocket.destroy());
  targetSocket.on('close', () => client.end());
  client.setTimeout(0);
  client.write(GRANTED);
  client.pipe(targetSocket).pipe(client);
}
