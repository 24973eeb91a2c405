import type { Locator } from '../locators/locator.ts';
import { getNodeText, getNodeUrl } from '../locators/node-text.ts';
import type { IndexedNode } from '../locators/page-index.ts';
import { getMatchKey } from '../locators/words.ts';
import { getClassNames } from './page-blocks.ts';
import { findOutermostWrapper } from './value-context.ts';

/** Selects an array's members among the nodes that a selector matches, by the context of each node. */
export interface MemberFilter {
  /**
   * `note`: the parenthetical after the node, such as a role. `markup`: its classes and the first directory of its link.
   * `pattern`: its text with each number replaced by "9".
   */
  kind: 'note' | 'markup' | 'pattern';
  /** The contexts of the examples' members. */
  accepted: string[];
  /** The contexts of the nodes that the examples omitted. */
  rejected: string[];
  /** If set, a new note is rejected unless it contains one of these words of the field's name. */
  keywords?: string[];
}

export interface ValueLocator extends Locator {
  filter?: MemberFilter;
}

const LEADING_NOTE = /^[(（]([^()（）]{1,60})[)）]/;
const TRAILING_NOTE = /[(（]([^()（）]{1,60})[)）]$/;

export function getMemberContext(kind: MemberFilter['kind'], node: IndexedNode): string {
  if (kind === 'pattern') return getNodeText(node).toLowerCase().replace(/\d+/g, '9').replace(/\s+/g, ' ');
  const wrapper = findOutermostWrapper(node);
  if (kind === 'markup') {
    const url = getNodeUrl(node) ?? getNodeUrl(wrapper) ?? '';
    const directory = /^\/[^/]*\//.exec(URL.parse(url)?.pathname ?? '')?.[0] ?? '';
    return `${getClassNames(wrapper)} ${getClassNames(node)} ${directory}`;
  }
  const next = wrapper.parent?.children.slice(wrapper.childIndex + 1).find(({ keyStart, keyEnd }) => keyEnd > keyStart);
  const note = TRAILING_NOTE.exec(getNodeText(node)) ?? (next && LEADING_NOTE.exec(getNodeText(next)));
  return getMatchKey(note?.[1] ?? '').replace(/\d+/g, '9');
}

/** Returns false for a pattern that cannot be a variant of the `accepted` ones, such as a street among phone numbers. */
export function isSimilarPattern(pattern: string, accepted: string[]): boolean {
  return (
    accepted.some((other) => pattern.includes(other)) || /^\P{L}*9\P{L}*(?:\p{L}{1,3}\P{L}*9\P{L}*)?$/u.test(pattern)
  );
}

export function classifyMember(filter: MemberFilter, node: IndexedNode): 'accepted' | 'rejected' | 'unknown' {
  const { kind, accepted, rejected, keywords } = filter;
  const context = getMemberContext(kind, node);
  if (accepted.includes(context)) return 'accepted';
  const isRejected =
    rejected.includes(context) ||
    (kind === 'pattern' && !isSimilarPattern(context, accepted)) ||
    (keywords !== undefined && context !== '' && !keywords.some((keyword) => context.includes(keyword)));
  return isRejected ? 'rejected' : 'unknown';
}
