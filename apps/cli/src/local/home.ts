import { randomBytes } from 'node:crypto';
import { readFile, rename, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import envPaths from 'env-paths';

export type Env = Record<string, string | undefined>;

export interface Credentials {
  /** Undefined until the first `trawl start`. */
  url?: string;
  workspace_id: string;
  api_key: string;
}

export function getHomeDirectory(env: Env): string {
  // Expand `~`, because env files do not.
  const configuredPath = env.TRAWL_HOME?.trim().replace(/^~(?=\/|$)/, homedir);
  return resolve(configuredPath || envPaths('trawl', { suffix: '' }).data);
}

export function getCredentialsPath(home: string): string {
  return join(home, 'credentials.json');
}

export function getPostgresDirectory(home: string): string {
  return join(home, 'postgres');
}

export function getSecretsPath(home: string): string {
  return join(home, 'secrets.json');
}

/** Trims each value and removes the variables that are blank. */
export function normalizeEnv(env: Env): Env {
  return Object.fromEntries(
    Object.entries(env).flatMap(([name, value]) => (value?.trim() ? [[name, value.trim()]] : [])),
  );
}

/** Generates and stores each secret missing from both `env` and secrets.json. Requires the lock on `home`. */
export async function ensureSecrets(home: string, env: Env): Promise<Env> {
  const file = getSecretsPath(home);
  const stored = (await readPrivateJson<Env>(file)) ?? {};
  const missing = ['TRAWL_SECRET_KEY', 'TRAWL_ADMIN_TOKEN'].filter((name) => !env[name] && !stored[name]);
  for (const name of missing) stored[name] = randomBytes(32).toString('hex');
  if (missing.length > 0) await writePrivateJson(file, stored);
  return stored;
}

/** Parses `file` as JSON. Returns undefined if it does not exist. */
export async function readPrivateJson<Content>(file: string): Promise<Content | undefined> {
  try {
    return JSON.parse((await readFile(file, 'utf8')).trim()) as Content;
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    // Replace the SyntaxError, because its message includes file content, which contains secrets.
    throw cause instanceof SyntaxError ? new Error(`${file} is not valid JSON. Fix it, or restore a backup.`) : cause;
  }
}

/** Writes `content` to `file` atomically with mode 0600. */
export async function writePrivateJson(file: string, content: object): Promise<void> {
  await writeFile(`${file}.new`, `${JSON.stringify(content, null, 2)}\n`, { mode: 0o600, flush: true });
  await rename(`${file}.new`, file);
}
