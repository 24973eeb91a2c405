import { TIMEOUT } from 'node:dns';
import { isIP } from 'node:net';
import type { Duplex } from 'node:stream';
import { getPrivateRange } from './classify.ts';
import { connectSocket, type ConnectSocket, type IpAddresses, raceAddresses } from './connect.ts';
import { EgressError } from './errors.ts';
import { createResolver, type ResolveHost } from './resolver.ts';
import { formatAuthority, parseTarget, type Target, getTarget } from './target.ts';
import { connectViaProxy } from './upstream-proxy.ts';

const CONNECT_TIMEOUT_MS = 15_000;

export interface GuardOptions {
  /** `host:port` pairs that are exempt from the private range check. Iterated on every check. */
  allow: Iterable<string>;
  /** URL of an HTTP proxy through which all connections are tunneled. */
  upstream?: string | undefined;
  /** Whether `upstream` blocks private addresses itself, and so may resolve a hostname when it denies a tunnel. */
  canUpstreamResolve?: boolean;
  resolve?: ResolveHost;
  connect?: ConnectSocket;
}

export interface Guard {
  /** Returns the reason why `url` is blocked, or null. Performs no DNS lookup. */
  getBlockReason(url: string): string | null;
  /** Resolves `target` to IP addresses. Rejects with an `EgressError` if resolution fails or any is blocked. */
  resolveAllowedIps(target: Target): Promise<IpAddresses>;
  /** Connects to an address returned by `resolveAllowedIps`. Rejects with an `EgressError`. */
  dialTarget(target: Target): Promise<Duplex>;
}

export function createGuard(options: GuardOptions): Guard {
  const { allow, upstream, canUpstreamResolve = false, resolve = createResolver(), connect = connectSocket } = options;

  function isAllowed({ host, port }: Target): boolean {
    return Array.from(allow, parseTarget).some((allowed) => allowed?.host === host && allowed.port === port);
  }

  function isForbidden(target: Target): boolean {
    const isPrivate = isIP(target.host) ? getPrivateRange(target.host) !== null : /(^|\.)localhost$/.test(target.host);
    return isPrivate && !isAllowed(target);
  }

  function getBlockReason(rawUrl: string): string | null {
    const url = URL.parse(rawUrl);
    if (!url || !/^https?:$/.test(url.protocol)) return 'only http and https URLs can be opened';
    const target = getTarget(url);
    return isForbidden(target) ? formatBlockReason(target) : null;
  }

  async function resolveHost(host: string): Promise<IpAddresses> {
    if (isIP(host)) return [host];
    const [first, ...rest] = await resolve(host).catch((cause: NodeJS.ErrnoException) => {
      if (cause.code !== TIMEOUT) return [];
      throw new EgressError('EGRESS_UNRESOLVED', `the name ${host} does not resolve (timed out)`, { cause });
    });
    if (!first) throw new EgressError('EGRESS_UNRESOLVED', `the name ${host} does not resolve`);
    return [first, ...rest];
  }

  async function resolveAllowedIps(target: Target): Promise<IpAddresses> {
    if (isForbidden(target)) throw new EgressError('EGRESS_BLOCKED', formatBlockReason(target));
    const addresses = await resolveHost(target.host);
    // The message omits the IP address to avoid disclosing the operator's internal network.
    if (!isAllowed(target) && addresses.some((host) => isForbidden({ host, port: target.port }))) {
      throw new EgressError('EGRESS_BLOCKED', `${target.host} resolves to a private or reserved address`);
    }
    return addresses;
  }

  async function dialTarget(target: Target): Promise<Duplex> {
    const addresses = await resolveAllowedIps(target);
    const signal = AbortSignal.timeout(CONNECT_TIMEOUT_MS);
    try {
      if (!upstream) return await raceAddresses(addresses, target.port, signal, connect);
      const canForwardHost = canUpstreamResolve || isIP(target.host) !== 0 || isAllowed(target);
      return await connectViaProxy({ proxy: new URL(upstream), target, addresses, canForwardHost, signal });
    } catch (cause) {
      const { code, message } = cause as NodeJS.ErrnoException;
      const reason = signal.aborted ? 'timed out' : (code ?? message);
      throw new EgressError('EGRESS_UNREACHABLE', `could not connect to ${formatAuthority(target)} (${reason})`, {
        cause,
      });
    }
  }

  return { getBlockReason, resolveAllowedIps, dialTarget };
}

function formatBlockReason(target: Target): string {
  return `${formatAuthority(target)} is a private or reserved address`;
}
