import { once } from 'node:events';
import http from 'node:http';
import https from 'node:https';
import { isIP, type Socket } from 'node:net';
import { type Duplex, duplexPair, pipeline } from 'node:stream';
import type { IpAddresses } from './connect.ts';
import { formatAuthority, getTarget, type Target } from './target.ts';

/** Chromium's limit on the size of response headers. Node's default is 16 KiB. */
export const MAX_HEADER_BYTES = 256 * 1024;
const HOP_BY_HOP_HEADER = /^(connection|keep-alive|proxy-.*|te|upgrade)$/;
/** The statuses with which proxies deny CONNECT to a port other than 443. */
const TUNNEL_DENIED_STATUSES = [403, 405, 501];

export interface UpstreamConnection {
  proxy: URL;
  target: Target;
  addresses: IpAddresses;
  /** Whether the proxy may receive `target.host` instead of one of `addresses`. */
  canForwardHost: boolean;
  signal: AbortSignal;
}

/**
 * Opens a CONNECT tunnel to an IP address, so that the proxy cannot resolve the hostname to a different one. If the
 * proxy denies tunnels to the port, as Squid does by default, plain HTTP requests are forwarded instead.
 */
export async function connectViaProxy(connection: UpstreamConnection): Promise<Duplex> {
  const { proxy, target, addresses, canForwardHost, signal } = connection;
  // IPv4 is preferred because the proxy may have no IPv6 route.
  const address = addresses.find((candidate) => isIP(candidate) === 4) ?? addresses[0];
  const authority = formatAuthority({ host: address, port: target.port });
  const request = createProxyRequest(proxy, 'CONNECT', authority, { host: authority });
  try {
    const [{ statusCode = 0 }, socket, head] = (await once(request.end(), 'connect', { signal })) as [
      http.IncomingMessage,
      Socket,
      Buffer,
    ];
    if (statusCode === 200) {
      socket.unshift(head);
      return socket;
    }
    socket.destroy();
    const message = `the upstream proxy answered ${statusCode}`;
    if (target.port === 443 || !TUNNEL_DENIED_STATUSES.includes(statusCode)) throw new Error(message);
    if (canForwardHost) return createForwardingStream(proxy, target);
    throw new Error(`${message}; allow CONNECT to port ${target.port} there, or set TRAWL_UPSTREAM_PROXY_RESOLVES`);
  } catch (error) {
    request.on('error', () => {}).destroy();
    throw error;
  }
}

/** Returns a stream that acts as a connection to `target`, and sends each HTTP request to `proxy` in absolute form. */
function createForwardingStream(proxy: URL, target: Target): Duplex {
  const [clientSide, serverSide] = duplexPair();
  const { origin, host } = new URL(`http://${formatAuthority(target)}`);
  const closeConnection = (): void => void serverSide.destroy();

  const server = http.createServer({ maxHeaderSize: MAX_HEADER_BYTES }, (request, response) => {
    // Any other request target could change the authority of the concatenated URL.
    if (!request.url?.startsWith('/')) return closeConnection();
    const headers = { ...omitHopByHopHeaders(request.headers), host };
    const proxyRequest = createProxyRequest(proxy, request.method, origin + request.url, headers);
    proxyRequest.on('error', closeConnection).on('response', (proxyResponse) => {
      try {
        response.writeHead(proxyResponse.statusCode ?? 502, omitHopByHopHeaders(proxyResponse.headers));
        pipeline(proxyResponse, response, (error) => error && closeConnection());
      } catch {
        // `writeHead` rejects some statuses that the HTTP parser accepts.
        closeConnection();
      }
    });
    response.on('close', () => proxyRequest.destroy());
    request.pipe(proxyRequest);
  });
  server.on('clientError', closeConnection).emit('connection', serverSide);
  clientSide.on('close', closeConnection);
  serverSide.on('close', () => clientSide.destroy());
  return clientSide;
}

function omitHopByHopHeaders(headers: http.IncomingHttpHeaders): http.OutgoingHttpHeaders {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => !HOP_BY_HOP_HEADER.test(name)));
}

function createProxyRequest(
  proxy: URL,
  method: string | undefined,
  path: string,
  headers: http.OutgoingHttpHeaders,
): http.ClientRequest {
  const credentials = Buffer.from(`${decodeURIComponent(proxy.username)}:${decodeURIComponent(proxy.password)}`);
  const { host } = getTarget(proxy);
  return (proxy.protocol === 'https:' ? https : http).request(proxy.origin, {
    method,
    path,
    agent: false,
    maxHeaderSize: MAX_HEADER_BYTES,
    // Without `servername`, Node would verify the proxy's certificate against the `Host` header.
    servername: isIP(host) ? '' : host,
    headers: {
      ...headers,
      ...(proxy.username && { 'proxy-authorization': `Basic ${credentials.toString('base64')}` }),
    },
  });
}
