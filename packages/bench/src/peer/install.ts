import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { JsonObject } from '@trawl/contract/json';

const PEER_PACKAGE = '@browserbasehq/stagehand@4.4.0';

// The subset of the peer's API that is used here. Its type declarations are not installed until a benchmark runs.
export interface PeerPage {
  goto(url: string, options?: { waitUntil: 'networkidle' }): Promise<unknown>;
  waitForLoadState(state: 'load'): Promise<void>;
  close(): Promise<void>;
}

export interface PeerRequest {
  systemPrompt: string;
  messages: { role: 'user'; content: { type: 'text'; text: string } }[];
  responseFormat: { name: string; schema: { type: 'object' } };
}

interface PeerBrowser {
  context: { newPage(): Promise<PeerPage> };
  close(): Promise<void>;
}

interface PeerAgent {
  extract(instruction: string, schema: unknown, options: { page: PeerPage }): Promise<{ data: JsonObject }>;
  act(instruction: string, options: { page: PeerPage }): Promise<unknown>;
  close(): Promise<void>;
}

interface PeerModule {
  localBrowser: { launch(options: object): Promise<PeerBrowser> };
  Stagehand: { create(options: object): Promise<PeerAgent> };
  z: { fromJSONSchema(schema: JsonObject): unknown };
}

/** Installs `packages` outside the workspace, then imports a module with `entrySource` from there. */
export async function installPeer(packages: string[], entrySource: string): Promise<unknown> {
  const installDirectory = new URL(`../../../../node_modules/.cache/${packages[0]}/`, import.meta.url);
  const entry = new URL('entry.mjs', installDirectory);
  if (!existsSync(entry)) {
    mkdirSync(installDirectory, { recursive: true });
    execFileSync('npm', ['install', '--ignore-scripts', '--prefix', fileURLToPath(installDirectory), ...packages], {
      stdio: ['ignore', 2, 2],
    });
    writeFileSync(entry, entrySource);
  }
  return import(entry.href);
}

/** Imports Stagehand and its version of Zod. */
export async function loadPeer(): Promise<PeerModule> {
  const entrySource = "export * from '@browserbasehq/stagehand';\nexport { z } from 'zod';\n";
  return (await installPeer([PEER_PACKAGE], entrySource)) as PeerModule;
}
