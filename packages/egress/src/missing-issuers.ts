import { X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import { connect, getCACertificates } from 'node:tls';
import { createGuardedAgents } from './agents.ts';
import type { Guard } from './guard.ts';
import { getTarget } from './target.ts';

const MAX_CHAIN_LENGTH = 3;
const MAX_CERTIFICATE_BYTES = 64 * 1024;

/** Returns true if a TLS connection failed because the server did not send the issuer of one of its certificates. */
export function isIncompleteChainError({ code }: NodeJS.ErrnoException): boolean {
  return code === 'UNABLE_TO_VERIFY_LEAF_SIGNATURE' || code === 'UNABLE_TO_GET_ISSUER_CERT_LOCALLY';
}

/**
 * Downloads the intermediate certificates that the server at `url` omits, as browsers do and Node does not. Returns the
 * trusted authorities with those added, or undefined unless a trusted authority has signed them.
 */
export async function completeCertificateChain(
  guard: Guard,
  url: URL,
  signal: AbortSignal,
): Promise<string[] | undefined> {
  const authorities = getCACertificates('default');
  const roots = authorities.map((pem) => new X509Certificate(pem));
  const issuers: string[] = [];
  let certificate = await readServerCertificate(guard, url, signal);
  while (certificate && issuers.length < MAX_CHAIN_LENGTH) {
    const issuerUrl = /^CA Issuers - URI:(http:\S+)$/m.exec(certificate.infoAccess ?? '')?.[1];
    const issuer = issuerUrl && (await downloadCertificate(guard, issuerUrl, signal));
    // OpenSSL would make a self-issued certificate a trust anchor, and ignore the constraints and expiry of its signer.
    if (!issuer || issuer.checkIssued(issuer) || !isSignedBy(certificate, issuer)) return undefined;
    issuers.push(issuer.toString());
    if (roots.some((root) => isSignedBy(issuer, root))) return [...authorities, ...issuers];
    certificate = issuer;
  }
  return undefined;
}

function isSignedBy(certificate: X509Certificate, issuer: X509Certificate): boolean {
  return issuer.ca && certificate.checkIssued(issuer) && certificate.verify(issuer.publicKey);
}

/** Completes an unverified handshake, and sends no data. */
async function readServerCertificate(
  guard: Guard,
  url: URL,
  signal: AbortSignal,
): Promise<X509Certificate | undefined> {
  const { host, port } = getTarget(url);
  const socket = await guard.dialTarget({ host, port });
  const tlsSocket = connect({ socket, servername: isIP(host) ? undefined : host, rejectUnauthorized: false });
  try {
    await once(tlsSocket, 'secureConnect', { signal });
    return tlsSocket.getPeerX509Certificate();
  } finally {
    tlsSocket.on('error', () => {}).destroy();
  }
}

async function downloadCertificate(guard: Guard, url: string, signal: AbortSignal): Promise<X509Certificate> {
  const request = get(url, { agent: createGuardedAgents(guard).http, signal }).on('error', () => {});
  const [response] = (await once(request, 'response')) as [IncomingMessage];
  let bytes = Buffer.alloc(0);
  for await (const chunk of response as AsyncIterable<Buffer>) {
    bytes = Buffer.concat([bytes, chunk]);
    if (bytes.length > MAX_CERTIFICATE_BYTES) break;
  }
  return new X509Certificate(bytes);
}
