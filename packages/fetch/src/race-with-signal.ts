import { addAbortListener } from 'node:events';

/** Settles with `promise`, or rejects with `signal.reason` as soon as `signal` aborts. */
export function raceWithSignal<T>(promise: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abortListener = addAbortListener(signal, () => reject(signal.reason));
    promise.then(resolve, reject).finally(() => abortListener[Symbol.dispose]());
  });
}
