import { setTimeout as sleep } from 'node:timers/promises';
import { getCredentialsPath, getHomeDirectory, readPrivateJson, type Credentials, type Env } from './home.ts';
import { findLockHolder, type LockHolder } from './lock.ts';

export interface LocalStack {
  url: string;
  apiKey: string;
  workspaceId: string;
}

/** Returns the connection details of the `trawl start` stack in TRAWL_HOME, or null if none is running. */
export async function findLocalStack(env: Env): Promise<LocalStack | null> {
  const home = getHomeDirectory(env);
  const url = (await findRunningStack(home))?.url;
  return url ? loadStackConnection(url, home) : null;
}

export async function loadStackConnection(url: string, home: string): Promise<LocalStack> {
  const credentials = await readPrivateJson<Credentials>(getCredentialsPath(home));
  if (!credentials) throw new Error(`${getCredentialsPath(home)} does not exist. Restart Trawl to get a new key.`);
  return { url, apiKey: credentials.api_key, workspaceId: credentials.workspace_id };
}

/** Returns the `trawl start` process that has locked `home`. Polls while that process is starting or stopping. */
export async function findRunningStack(home: string): Promise<LockHolder | undefined> {
  for (;;) {
    const holder = await findLockHolder(home);
    if (holder?.role !== 'start') return undefined;
    if (holder.url) return holder;
    await sleep(100);
  }
}
