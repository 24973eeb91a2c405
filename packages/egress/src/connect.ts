import { addAbortListener, once } from 'node:events';
import { connect, isIP, type Socket } from 'node:net';
import type { Target } from './target.ts';

/** The Connection Attempt Delay of RFC 8305. */
const ATTEMPT_DELAY_MS = 250;

export type IpAddresses = [string, ...string[]];

/** Opens a TCP connection to `target`, whose host is an IP address. Aborting `signal` cancels only a pending attempt. */
export type ConnectSocket = (target: Target, signal: AbortSignal) => Promise<Socket>;

export async function connectSocket(target: Target, signal: AbortSignal): Promise<Socket> {
  const socket = connect({ ...target, noDelay: true });
  try {
    await once(socket, 'connect', { signal });
    return socket;
  } catch (error) {
    socket.destroy();
    throw error;
  }
}

/**
 * Returns the first connection to any of `addresses`. An attempt starts when the previous one fails or has been pending
 * for `ATTEMPT_DELAY_MS`. Earlier attempts continue, whereas Node's `autoSelectFamily` aborts them.
 */
export async function raceAddresses(
  addresses: IpAddresses,
  port: number,
  signal: AbortSignal,
  connectToAddress: ConnectSocket,
): Promise<Socket> {
  const remainingAddresses = interleaveFamilies(addresses);
  const attempts = new AbortController();
  const result = Promise.withResolvers<Socket>();
  const errors: unknown[] = [];
  let timer: NodeJS.Timeout | undefined;

  function startNextAttempt(): void {
    clearTimeout(timer);
    const host = remainingAddresses.shift();
    if (host === undefined || attempts.signal.aborted) return;
    timer = setTimeout(startNextAttempt, ATTEMPT_DELAY_MS);
    connectToAddress({ host, port }, AbortSignal.any([attempts.signal])).then(
      (socket) => {
        if (attempts.signal.aborted) return void socket.destroy();
        attempts.abort();
        result.resolve(socket);
      },
      (error: unknown) => {
        if (errors.push(error) === addresses.length) result.reject(errors[0]);
        else startNextAttempt();
      },
    );
  }

  const abortListener = addAbortListener(signal, () => result.reject(signal.reason));
  startNextAttempt();
  try {
    return await result.promise;
  } finally {
    clearTimeout(timer);
    attempts.abort();
    abortListener[Symbol.dispose]();
  }
}

/** Alternates address families, so that an unusable family delays the other by one attempt at most. */
function interleaveFamilies(addresses: IpAddresses): string[] {
  const isPreferred = (address: string): boolean => isIP(address) === isIP(addresses[0]);
  const others = addresses.filter((address) => !isPreferred(address));
  return [...addresses.filter(isPreferred).flatMap((address) => [address, ...others.splice(0, 1)]), ...others];
}
