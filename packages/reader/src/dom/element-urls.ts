import type { DomNode } from './dom-node.ts';

/** The attributes in which lazy-loading libraries store the URL: `data-src`, `data-lazy-srcset`, `data-original`. */
const LAZY_SOURCE_ATTRIBUTE =
  /^(?:data-|lazy-?)(?:[a-z]+-?)?src(?:set)?$|^data-(?:original(?:-set)?|lazy(?:load)?|echo)$/;
const PLACEHOLDER_URL =
  /^data:|\b(?:blank|spacer|pixel|placeholder|transparent|loading|lazy(?:load)?|1x1)\.\w+(?:\?|$)/i;

function resolveUrl(url: string | undefined, node: DomNode): string | undefined {
  if (!url || /^\s*(javascript|data|blob|about):/i.test(url)) return undefined;
  return URL.parse(url, node.frame.baseUrl)?.href;
}

/** Returns the absolute `href` of a link, or undefined if the link only runs a script. */
export function getLinkUrl(node: DomNode): string | undefined {
  const href = node.tag === 'a' || node.tag === 'area' || node.tag === 'link' ? node.getAttribute('href') : undefined;
  return resolveHref(href, node);
}

/** Like `getLinkUrl`, for a link with `href` in the frame of `node`. */
export function resolveHref(href: string | undefined, node: DomNode): string | undefined {
  return href === '#' || href === '#!' ? undefined : resolveUrl(href, node);
}

/** Returns the absolute source URL of an image or frame, preferring lazy-loading attributes to `src`. */
export function getSourceUrl(node: DomNode): string | undefined {
  const sources = node.parent?.tag === 'picture' ? node.parent.children.filter(({ tag }) => tag === 'source') : [];
  const urls = [node, ...sources].flatMap(listSourceUrls);
  return resolveUrl(
    urls.find((url) => !PLACEHOLDER_URL.test(url)) ?? urls.find((url) => !url.startsWith('data:')),
    node,
  );
}

/** Returns the URLs in the source attributes of `node`, in order of preference. A `srcset` gives its first candidate. */
function listSourceUrls(node: DomNode): string[] {
  const isUrlList = (name: string): boolean => name.endsWith('set');
  const lazyNames = node.attributeNames
    .filter((name) => LAZY_SOURCE_ATTRIBUTE.test(name) && !/fallback|error|default|hover|placeholder|low/.test(name))
    .filter((name) => /[./]/.test(node.getAttribute(name) ?? ''))
    .sort((a, b) => Number(isUrlList(a)) - Number(isUrlList(b)) || a.length - b.length);
  return [...lazyNames, node.tag === 'object' ? 'data' : 'src', 'srcset'].flatMap((name) => {
    const value = node.getAttribute(name)?.trim();
    return (isUrlList(name) ? value?.split(/,?\s/)[0] : value) || [];
  });
}

/** Excludes icons, spacers and tracking pixels by their `width` and `height` attributes, as images are not loaded. */
export function isContentImage(node: DomNode): boolean {
  if (node.tag !== 'img') return false;
  const isSmall = (name: string): boolean =>
    /^\d+(px)?$/.test(node.getAttribute(name) ?? '') && parseInt(node.getAttribute(name) ?? '') <= 32;
  return !isSmall('width') && !isSmall('height');
}
