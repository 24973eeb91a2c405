import { LoaderUnavailableError } from '@trawl/fetch/errors';
import type { Chromium } from './cdp/chromium.ts';
import { type ChromiumEnv, findChromiumCandidates } from './find-chromium.ts';

/**
 * Starts the first installed executable that works; a snap package, or a build without a sandbox, may not.
 * If none starts, rejects with the error of the preferred one.
 */
export async function startFirstCandidate(
  env: ChromiumEnv,
  startExecutable: (path: string) => Promise<Chromium>,
  onFailure: (path: string, error: unknown) => void,
): Promise<{ chromium: Chromium; path: string }> {
  const errors: unknown[] = [];
  for (const path of findChromiumCandidates(env)) {
    try {
      return { chromium: await startExecutable(path), path };
    } catch (error) {
      errors.push(error);
      onFailure(path, error);
    }
  }
  if (errors.length > 0) throw errors[0];
  const setting = env.TRAWL_CHROMIUM;
  const hint = setting ? `TRAWL_CHROMIUM names no program (${setting})` : 'install it, or set TRAWL_CHROMIUM';
  throw new LoaderUnavailableError('BROWSER_UNAVAILABLE', `Chromium was not found: ${hint}`);
}
