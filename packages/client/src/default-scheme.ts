const SCHEME = /^[a-z][a-z\d+.-]*:\/\//i;
const BARE_HOST = /^([\p{L}\d-]+\.)+[\p{L}\d-]+(:\d+)?([/?#]|$)/u;

/** Trims `input` and prepends `https://` if it starts with a hostname. Other invalid URLs are left to the API to reject. */
export function addDefaultScheme(input: string): string {
  const url = input.trim();
  return !SCHEME.test(url) && BARE_HOST.test(url) ? `https://${url}` : url;
}
