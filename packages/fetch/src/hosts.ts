/** Returns the hostname, followed by the port unless it is the scheme's default. */
export function getHost(url: string): string {
  return new URL(url).host.replace(/\.(?=:|$)/, '');
}

/** Returns `host` without `www.`, since sites redirect between the two forms. */
export function getHostKey(host: string): string {
  return host.replace(/^www\./, '');
}

/** Returns a predicate for the URLs whose host has the key of one of `hosts`. */
export function createHostFilter(hosts: string[]): (url: string) => boolean {
  const hostKeys = new Set(hosts.map(getHostKey));
  return (url) => hostKeys.has(getHostKey(getHost(url)));
}
