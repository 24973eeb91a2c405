/** A fragment that a client-side router treats as a path. */
const HASH_ROUTE = /^#(?:!|\/)[^/]|^#!\/./;

export function getHashRoute(url: URL): string {
  return HASH_ROUTE.test(url.hash) ? url.hash : '';
}
