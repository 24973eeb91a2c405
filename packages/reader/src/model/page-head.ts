import type { DomTree } from '../dom/dom-node.ts';
import { getLinkUrl } from '../dom/element-urls.ts';
import type { PageModel } from './page-model.ts';

export function readPageHead(tree: DomTree): Pick<PageModel, 'url' | 'canonicalUrl' | 'title' | 'lang'> {
  const { root, elements, title } = tree;
  const canonicalLink = elements.find(
    (node) =>
      node.tag === 'link' && node.frame === root.frame && node.getAttribute('rel')?.toLowerCase() === 'canonical',
  );
  const canonicalUrl = canonicalLink && getLinkUrl(canonicalLink);
  return { url: root.frame.url, ...(canonicalUrl && { canonicalUrl }), title, lang: getLanguage(tree) };
}

function getLanguage({ elements: [html], contentLanguage }: DomTree): string | null {
  const declaredLanguages = html?.getAttribute('lang') || html?.getAttribute('xml:lang') || contentLanguage;
  return declaredLanguages.split(',')[0]?.trim().replaceAll('_', '-') || null;
}
