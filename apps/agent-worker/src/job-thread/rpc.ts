import type { MessagePort } from 'node:worker_threads';
import { EgressError } from '@trawl/egress/errors';
import { LoaderUnavailableError, LoadError } from '@trawl/fetch/errors';
import { SchemaError } from '@trawl/schema/errors';
import { createBirpc } from 'birpc';

/** Callers branch on these with `instanceof`, and a structured clone keeps neither their class nor their fields. */
const ERROR_CLASSES = [EgressError, LoaderUnavailableError, LoadError, SchemaError];
/** Smaller buffers can be slices of Node's shared pool, which must not be transferred. */
const MIN_TRANSFER_BYTES = 65_536;

/** The fields of a birpc message: its type (`q` is a request), call id, arguments and thrown error. */
interface RpcMessage {
  t: 'q' | 's';
  i?: string;
  a?: unknown[];
  e?: unknown;
  errorDetails?: { classIndex: number; fields: object };
}

export type Remote<Api> = {
  [Name in keyof Api]-?: NonNullable<Api[Name]> extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : never;
};

/** Serves `localApi` on `port` and returns the other side's API. Pending calls reject when `port` closes. */
export function connectRpc<RemoteApi>(port: MessagePort, localApi: object): Remote<RemoteApi> {
  const rpc = createBirpc(localApi, {
    post: (message: RpcMessage) => postMessage(port, message),
    on: (listener) => void port.on('message', (message: RpcMessage) => listener(restoreErrorClass(message))),
    timeout: -1,
  });
  port.on('close', () => rpc.$close());
  return rpc as unknown as Remote<RemoteApi>;
}

function postMessage(port: MessagePort, message: RpcMessage): void {
  try {
    port.postMessage(attachErrorDetails(message), listTransferableBuffers(message));
  } catch (cloneError) {
    if (message.t === 'q') throw cloneError;
    // birpc would make this an unhandled rejection, which ends the process.
    port.postMessage({ t: message.t, i: message.i, e: new Error(`could not send a reply: ${String(cloneError)}`) });
  }
}

function listTransferableBuffers({ a: args = [] }: RpcMessage): ArrayBuffer[] {
  return args.flatMap((value) =>
    value instanceof Uint8Array && value.byteLength >= MIN_TRANSFER_BYTES ? [value.buffer as ArrayBuffer] : [],
  );
}

function attachErrorDetails(message: RpcMessage): RpcMessage {
  const classIndex = ERROR_CLASSES.findIndex((errorClass) => message.e instanceof errorClass);
  return classIndex < 0 ? message : { ...message, errorDetails: { classIndex, fields: { ...(message.e as object) } } };
}

function restoreErrorClass(message: RpcMessage): RpcMessage {
  const { e: error, errorDetails } = message;
  const errorClass = errorDetails && ERROR_CLASSES[errorDetails.classIndex];
  if (errorClass) Object.setPrototypeOf(Object.assign(error as Error, errorDetails.fields), errorClass.prototype);
  return message;
}
