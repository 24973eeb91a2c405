import { isJsonObject, type Json, type JsonObject } from '@trawl/contract/json';

/** Returns `product` with only the offer or variant that `pageUrl` selects, if there is one. */
export function applySelectedVariant(product: JsonObject, pageUrl: string): JsonObject {
  const { hasVariant, ...group } = product;
  const variant = findSelectedVariant(hasVariant, pageUrl);
  const entity = variant ? { ...group, ...variant } : product;
  const { offers } = entity;
  const offer = findSelectedVariant(isJsonObject(offers) ? offers.offers : offers, pageUrl);
  return offer ? { ...entity, offers: offer } : entity;
}

/** Returns the only one of several `variants` whose URL is `pageUrl`, ignoring the page's further query parameters. */
export function findSelectedVariant(variants: Json | undefined, pageUrl: string): JsonObject | undefined {
  const page = URL.parse(pageUrl);
  if (!page || !Array.isArray(variants) || variants.length < 2) return undefined;
  const urls = new Map(variants.filter(isJsonObject).map((variant) => [variant, getEntityUrl(variant, pageUrl)]));
  // A variant without a URL may be the page's own. One whose URL has no query may be the default variant.
  const matches = [...urls].filter(
    ([, url]) =>
      !url ||
      (isSamePath(url, page) &&
        (url.hash === '' || url.hash === page.hash) &&
        [...url.searchParams].every(([name, value]) => page.searchParams.get(name) === value)),
  );
  const specificMatches = matches.filter(([, url]) => url?.search);
  const [match, other] = specificMatches.length > 0 ? specificMatches : matches;
  return match?.[1] && !other ? match[0] : undefined;
}

/** Returns the `url` of `entity`, or of its only offer. */
export function getEntityUrl({ url, offers }: JsonObject, baseUrl: string): URL | null {
  const href = url ?? (isJsonObject(offers) ? offers.url : undefined);
  return typeof href === 'string' ? URL.parse(href, baseUrl) : null;
}

export function isSamePath(first: URL, second: URL): boolean {
  return first.pathname.replace(/\/$/, '') === second.pathname.replace(/\/$/, '');
}
