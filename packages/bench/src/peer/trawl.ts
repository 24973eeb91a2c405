import { Trawl } from '@trawl/client/client';
import type { MockModel } from '@trawl/testkit/mock-model';
import { startStack } from '@trawl/testkit/stack';
import { listDescendantPids } from '../measure/memory.ts';
import type { Extractor } from './extractor.ts';

/** Starts the three services with default settings. `extract` spans the POST request to the result. */
export async function startTrawl(model: MockModel, hosts: string[]): Promise<Extractor> {
  const stack = await startStack({ env: { ...model.env, TRAWL_ALLOW_PRIVATE: hosts.join() } });
  const trawl = new Trawl(stack);
  return {
    extract: async ({ url, description, schema }) => [await trawl.extract({ description, schema, urls: [url] })],
    getBrowserPids: () => listDescendantPids(stack.services.worker?.pid ?? 0),
    close: () => stack.stop(),
  };
}
