import { unescape } from 'node:querystring';
import { Minimatch } from 'minimatch';
import { getHashRoute } from './hash-route.ts';

/** Parentheses, `!` and `#` are ordinary characters in paths. */
const GLOB_OPTIONS = {
  dot: true,
  noext: true,
  nonegate: true,
  nocomment: true,
  platform: 'linux',
  braceExpandMax: 100,
} as const;

/** Returns a predicate that is true if any of `globs` matches a URL's path. A trailing slash is optional in both. */
export function compilePathGlobs(globs: readonly string[]): (url: URL) => boolean {
  const matchers = globs.map((glob) => new Minimatch(normalizeGlob(glob), GLOB_OPTIONS));
  return (url) => {
    const path = unescape(getHashRoute(url).replace(/^#!?\/?/, '/') || url.pathname).replace(/\/?$/, '/');
    return matchers.some((matcher) => matcher.match(path));
  };
}

/** Accepts a pasted URL, a path without its leading slash, and a file name pattern, which matches at any depth. */
function normalizeGlob(glob: string): string {
  const path = unescape(glob.trim().replace(/^https?:\/\/[^/]*\/?/i, '/'));
  if (path.startsWith('/')) return path;
  return path.includes('/') ? `/${path}` : `/**/${path}`;
}
