import { accessSync, constants, realpathSync, statSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';

// The setup script imports this file before dependencies are installed, so it may import only Node built-ins.

/** In order of preference: the headless shell uses less than half the CPU time of a full browser. */
const EXECUTABLE_NAMES = [
  'chromium-headless-shell',
  'chrome-headless-shell',
  'chromium',
  'google-chrome-stable',
  'google-chrome',
  'chromium-browser',
];
const DEFAULT_DIRECTORIES = ['/usr/bin', '/usr/local/bin', '/opt/homebrew/bin'];
const MACOS_APPLICATION_PATHS = [
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
];

export interface ChromiumEnv {
  TRAWL_CHROMIUM?: string | undefined;
  PATH?: string | undefined;
}

export function findChromium(env: ChromiumEnv): string | null {
  return findChromiumCandidates(env)[0] ?? null;
}

/** Returns the executables that `TRAWL_CHROMIUM` names or, if it is unset, all installed ones, in order of preference. */
export function findChromiumCandidates(env: ChromiumEnv): string[] {
  const directories = [...(env.PATH?.split(delimiter).filter(Boolean) ?? []), ...DEFAULT_DIRECTORIES];
  const getCandidatePaths = (name: string): string[] =>
    name.includes('/') ? [resolve(name)] : directories.map((directory) => join(directory, name));
  const candidates = env.TRAWL_CHROMIUM
    ? getCandidatePaths(env.TRAWL_CHROMIUM)
    : [...EXECUTABLE_NAMES.flatMap(getCandidatePaths), ...MACOS_APPLICATION_PATHS];
  const paths = candidates.filter(isExecutableFile);
  const realPaths = paths.map((path) => realpathSync(path));
  return paths.filter((path, index) => realPaths.indexOf(realpathSync(path)) === index);
}

function isExecutableFile(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
