import { Trawl } from '@trawl/client/client';
import { createInputError } from '../input/input-error.ts';
import { findLocalStack } from '../local/find-stack.ts';
import { normalizeEnv } from '../local/home.ts';
import type { StackPurpose } from '../local/temporary-stack.ts';
import { printDiagnostic, onInterrupt } from '../terminal.ts';
import { EXIT_CODES } from './exit-codes.ts';

export interface ServerConnection {
  trawl: Trawl;
  /** True if this command started the server, in which case `close` stops it. */
  isTemporary: boolean;
  /** False if it is known that nothing runs the server's queued jobs. */
  hasWorker: boolean;
  close(): Promise<void>;
}

/** Connects to TRAWL_URL, the running local stack, or a new temporary stack, in that order. */
export async function connectToServer(purpose: StackPurpose): Promise<ServerConnection> {
  const { TRAWL_URL: url, TRAWL_API_KEY: apiKey, DATABASE_URL: databaseUrl } = normalizeEnv(process.env);
  if (url && !apiKey) throw createInputError('TRAWL_URL is set, so set TRAWL_API_KEY too');
  // Omit the stack's `workspaceId` if TRAWL_API_KEY is set, because that key may belong to another workspace.
  const createClient = (server: { url: string }): Trawl => new Trawl(apiKey ? { url: server.url, apiKey } : server);
  const runningServer = url ? { url } : await findLocalStack(process.env);
  if (runningServer)
    return { trawl: createClient(runningServer), isTemporary: false, hasWorker: true, close: async () => {} };

  const { startTemporaryStack } = await import('../local/temporary-stack.ts');
  const stack = await startTemporaryStack(process.env, purpose);
  // A database that the user provides may have workers elsewhere.
  const hasWorker = stack.hasWorker || databaseUrl !== undefined;
  return { trawl: createClient(stack), isTemporary: true, hasWorker, close: () => stack.stop() };
}

/** Throws for a temporary server, which may stop before it delivers a webhook event. */
export function assertCanDeliver({ isTemporary }: ServerConnection): void {
  if (isTemporary) throw createInputError('no server is running to make the delivery; run `trawl start` first');
}

export function assertCanDetach({ isTemporary }: ServerConnection): void {
  if (isTemporary) throw createInputError('--detach needs a server that keeps running; run `trawl start` first');
}

/** Runs `callback` with a server connection. The first Ctrl-C aborts `signal`; the second exits the process. */
export async function withServer(
  purpose: StackPurpose,
  callback: (server: ServerConnection, signal: AbortSignal) => Promise<void>,
): Promise<void> {
  const interruptController = new AbortController();
  onInterrupt(() => {
    if (interruptController.signal.aborted) process.exit(EXIT_CODES.interrupted);
    printDiagnostic('Interrupted. A second Ctrl-C exits immediately.');
    interruptController.abort();
  });
  const server = await connectToServer(purpose);
  try {
    await callback(server, interruptController.signal);
  } catch (error) {
    if (!interruptController.signal.aborted) throw error;
    process.exitCode = EXIT_CODES.interrupted;
  } finally {
    await server.close();
  }
}
