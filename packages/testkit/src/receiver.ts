import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import type { IncomingHttpHeaders, RequestListener, ServerResponse } from 'node:http';
import { createServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import type { JobWebhookEvent } from '@trawl/contract/webhooks';
import { generate } from 'selfsigned';
import { waitUntil } from './wait-until.ts';

export interface ReceivedDelivery {
  path: string;
  headers: IncomingHttpHeaders;
  body: Buffer;
  readonly event: JobWebhookEvent;
}

/** A numeric return value is sent as the HTTP status. Otherwise the handler is responsible for ending `response`. */
export type DeliveryHandler = (delivery: ReceivedDelivery, response: ServerResponse) => unknown;

export interface HttpsServer {
  /** Such as `https://127.0.0.1:41234/hook`. */
  url: string;
  /** Such as `127.0.0.1:41234`, for an allowlist. */
  host: string;
  /** Path for `NODE_EXTRA_CA_CERTS`. All servers in a process share one certificate authority. */
  caFile: string;
  /** TCP connections accepted so far. */
  getConnectionCount: () => number;
  close(): Promise<void>;
}

export interface Receiver extends HttpsServer {
  received: ReceivedDelivery[];
  /** May be replaced while the receiver runs. */
  handleDelivery: DeliveryHandler;
  /** Resolves once `received` contains at least `count` deliveries. */
  waitForDeliveries(count: number): Promise<ReceivedDelivery[]>;
}

/** Starts an HTTPS webhook receiver on loopback that records every request. */
export async function startReceiver(handleDelivery: DeliveryHandler = () => 200): Promise<Receiver> {
  const received: ReceivedDelivery[] = [];
  const server = await serveHttps((request, response) => {
    buffer(request)
      .then(async (body) => {
        const delivery = {
          path: request.url ?? '',
          headers: request.headers,
          body,
          get event() {
            return JSON.parse(body.toString()) as JobWebhookEvent;
          },
        };
        received.push(delivery);
        const status = await receiver.handleDelivery(delivery, response);
        if (typeof status === 'number') response.writeHead(status).end();
      })
      .catch(() => response.destroy());
  });
  const waitForDeliveries = (count: number): Promise<ReceivedDelivery[]> =>
    waitUntil(() => received.length >= count && received);
  const receiver = { ...server, received, handleDelivery, waitForDeliveries };
  return receiver;
}

/** Serves any handler, an Express app included, under a certificate for `127.0.0.1`, `localhost` and `hooks.test`. */
export async function serveHttps(handler: RequestListener): Promise<HttpsServer> {
  const { ca, key, cert } = await getCertificates();
  const directory = await mkdtemp(join(tmpdir(), 'trawl-ca-'));
  const caFile = join(directory, 'ca.pem');
  await writeFile(caFile, ca);
  let connectionCount = 0;
  const server = createServer({ key, cert }, handler).on('connection', () => connectionCount++);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    url: `https://${host}/hook`,
    host,
    caFile,
    getConnectionCount: () => connectionCount,
    async close() {
      server.close().closeAllConnections();
      await rm(directory, { recursive: true, force: true });
    },
  };
}

let cachedCertificates: ReturnType<typeof issueCertificates> | undefined;

export function getCertificates(): ReturnType<typeof issueCertificates> {
  return (cachedCertificates ??= issueCertificates());
}

async function issueCertificates(): Promise<{ ca: string; key: string; cert: string }> {
  const commonOptions = { keyType: 'ec', algorithm: 'sha256', notBeforeDate: new Date(Date.now() - 60_000) } as const;
  const authority = await generate([{ name: 'commonName', value: 'Trawl test authority' }], {
    ...commonOptions,
    extensions: [{ name: 'basicConstraints', cA: true }],
  });
  const names = ['localhost', 'hooks.test'].map((value) => ({ type: 2, value }) as const);
  const server = await generate([{ name: 'commonName', value: 'localhost' }], {
    ...commonOptions,
    ca: { key: authority.private, cert: authority.cert },
    extensions: [{ name: 'subjectAltName', altNames: [...names, { type: 7, ip: '127.0.0.1' }] }],
  });
  return { ca: authority.cert, key: server.private, cert: server.cert };
}
