import { CURRENCY_WORD_PATTERNS } from '@trawl/lexicon/currencies';
import { PHONE_NUMBER } from '@trawl/lexicon/phone-numbers';
import { SALE_WORDS } from '@trawl/lexicon/sales';
import { buildAlternation, listTerms } from '@trawl/lexicon/terms';
import { memoizeByText } from '@trawl/reader/memoize';
import { findTokens } from '../locators/example-values.ts';
import { getNodeText } from '../locators/node-text.ts';
import type { IndexedNode, PageIndex } from '../locators/page-index.ts';
import { getMatchKey, splitWords } from '../locators/words.ts';
import { createPageCache } from './example-pages.ts';
import { findNearestClassNames, getLineSignature, getNodeKey, hashText, listTextNodes } from './page-blocks.ts';
import type { BlockProfile } from './plan.ts';

type ValueKind = BlockProfile['kinds'][number];
type BlockQuery = Pick<BlockProfile, 'kinds' | 'keywords'>;

interface CompetingBlock {
  node: IndexedNode;
  /** The amounts, dates or phone numbers in the line. */
  values: string[];
  /** The line's other words, without numbers. */
  words: string[];
}

/** Longer lines are prose, whose amounts and dates are not field values. */
const MAX_BLOCK_CHARS = 160;
const MAX_LABEL_WORDS = 4;
/** A bare amount or "Price" does not identify a block. */
const MIN_PHRASE_CHARS = 7;
/** This many blocks with one signature are a list of other records, such as recommendations. */
const MIN_LIST_LENGTH = 3;
const CURRENCY_NAME = String.raw`(?<!\p{L})(?:${Intl.supportedValuesOf('currency').join('|')}|${buildAlternation(CURRENCY_WORD_PATTERNS)})(?!\p{L})`;
const createAmountPattern = (currency: string): RegExp =>
  new RegExp(String.raw`${currency}\s?\d[\d.,]*|(?<![\d.,])\d[\d.,]*\s?${currency}`, 'gu');
const PATTERNS = {
  money: createAmountPattern(String.raw`\p{Sc}`),
  named_money: createAmountPattern(CURRENCY_NAME),
  phone: PHONE_NUMBER,
};
const SALE_WORD_KEYS = new Set(listTerms(SALE_WORDS));

const hashRecurringText = memoizeByText(hashText);
const listWordKeys = memoizeByText((text) => splitWords(text).map(({ key }) => key));
const cacheMatches = createPageCache<Map<string, CompetingBlock[]>>();

export function findValuesOfKind(text: string, kind: ValueKind, { locale }: PageIndex): string[] {
  if (!/\d/.test(text)) return [];
  if (kind === 'date') return findTokens(text, 'date', locale).map(({ start, end }) => text.slice(start, end));
  return text.match(PATTERNS[kind]) ?? [];
}

export function createBlockProfile(query: BlockQuery, pages: PageIndex[]): BlockProfile {
  const groups = pages.flatMap((page) => [...findCompetingBlocks(page, query)]);
  const wordings = Array.from(
    Map.groupBy(groups, ([signature]) => signature),
    ([signature, entries]): [string, string | null] => {
      const [wording = null, ...others] = entries.map(([, blocks]) => getWording(blocks));
      return [signature, others.length > 0 && others.every((other) => other === wording) ? wording : null];
    },
  );
  const blocks = groups.flatMap(([, members]) => members);
  return {
    ...query,
    wordings: Object.fromEntries(wordings),
    phrases: [...new Set(blocks.flatMap((block) => getPhrase(block) ?? []))],
    words: [...new Set(blocks.flatMap(({ words }) => words))].map(hashText),
    saleKeys: [
      ...new Set(groups.flatMap(([signature, members]) => members.flatMap((block) => listSaleKeys(signature, block)))),
    ],
  };
}

/** Returns the blocks of `page` that could contain the field's value, and whose signature or text no example had. */
export function findNewBlocks(profile: BlockProfile, page: PageIndex, valueTexts: string[] = []): IndexedNode[] {
  const { keywords, kinds } = profile;
  const getDigits = (text: string): string => text.replace(/[.,]00\b|\D/g, '');
  const valueDigits = new Set(valueTexts.map(getDigits));
  const repeatsValue = ({ node, values }: CompetingBlock): boolean =>
    values.length > 0
      ? values.every((value) => valueDigits.has(getDigits(value)))
      : valueTexts.some((text) => getMatchKey(getNodeText(node).replace(/^[^:：]*/, '')) === getMatchKey(text));
  /** If the value was found, a label that merely mentions the field does not compete with it. */
  const isRelevant = ({ node, values }: CompetingBlock): boolean =>
    values.length > 0 || valueTexts.length === 0 || isFieldLabel(node, keywords);
  const hasKnownWords = (block: CompetingBlock): boolean =>
    profile.phrases.includes(getPhrase(block) ?? '') ||
    (block.words.length > 1 &&
      block.words.every((word) => !keywords.includes(word) && profile.words.includes(hashText(word))));
  const hasNewSaleWord = (signature: string, block: CompetingBlock): boolean =>
    kinds.some((kind) => kind.endsWith('money')) &&
    listSaleKeys(signature, block).some((key) => !profile.saleKeys.includes(key));

  function isNew(block: CompetingBlock, signature: string, blocks: CompetingBlock[]): boolean {
    const wording = profile.wordings[signature];
    if (wording && wording !== getWording(blocks))
      return !repeatsValue(block) || (block.values.length > 0 && block.words.length > 0);
    if (blocks.length >= MIN_LIST_LENGTH || repeatsValue(block)) return false;
    return hasNewSaleWord(signature, block) || (wording === undefined && !hasKnownWords(block));
  }

  return [...findCompetingBlocks(page, profile)].flatMap(([signature, blocks]) =>
    blocks.filter((block) => isNew(block, signature, blocks) && isRelevant(block)).map(({ node }) => node),
  );
}

/** Returns, by signature, the lines that have a value of one of `kinds` or are labelled with one of `keywords`. */
function findCompetingBlocks(page: PageIndex, { kinds, keywords }: BlockQuery): Map<string, CompetingBlock[]> {
  return cacheMatches(page, `${kinds.join()} ${keywords.join()}`, () => {
    const blocksBySignature = new Map<string, CompetingBlock[]>();
    const presentKeywords = keywords.filter((keyword) => page.key.includes(keyword));
    for (const node of kinds.length > 0 || presentKeywords.length > 0 ? page.lines : []) {
      if (node.keyEnd - node.keyStart > MAX_BLOCK_CHARS) continue;
      const key = getNodeKey(page, node);
      const values: string[] = [];
      if (kinds.length > 0 && /\d/.test(key))
        for (const kind of kinds) values.push(...findValuesOfKind(getNodeText(node), kind, page));
      if (values.length === 0 && !hasLabelKeyword(node, key, presentKeywords)) continue;
      const numberNodes =
        values.length === 0 ? [] : listTextNodes(page, node).filter((text) => /\d/.test(getNodeKey(page, text)));
      const signature = hashRecurringText(
        [getLineSignature(node), values.length, ...new Set(numberNodes.map(findNearestClassNames))].join(),
      );
      const remainingText = values.reduce((text, value) => text.replace(value, ' '), getNodeText(node));
      const words = listWordKeys(remainingText.replace(/\d+/g, ' '));
      const blocks = blocksBySignature.get(signature) ?? [];
      blocks.push({ node, values, words });
      blocksBySignature.set(signature, blocks);
    }
    return blocksBySignature;
  });
}

/** `key` is the match key of `node`. */
function hasLabelKeyword(node: IndexedNode, key: string, keywords: string[]): boolean {
  for (const keyword of keywords)
    if (key.includes(keyword) && listLabelWords(node).some((word) => word.startsWith(keyword))) return true;
  return false;
}

/** Returns the words of the label that `node` is or starts with, if any. */
function listLabelWords(node: IndexedNode): string[] {
  const [label = '', value] = getNodeText(node).split(/[:：]/);
  const isLabel = value !== undefined || ['dt', 'th', 'label'].includes(node.parent?.tag ?? '');
  const words = isLabel ? listWordKeys(label) : [];
  return words.length <= MAX_LABEL_WORDS ? words : [];
}

/** Returns true if the label of `node` is the field's name, with at most one more word before a colon: "New location:". */
function isFieldLabel(node: IndexedNode, keywords: string[]): boolean {
  const words = listLabelWords(node);
  const maxLength = keywords.length + Number(/[:：]/.test(getNodeText(node)));
  return words.length <= maxLength && keywords.every((keyword) => words.some((word) => word.startsWith(keyword)));
}

/** Lists of any length have the same wording. */
function getWording(blocks: CompetingBlock[]): string {
  return blocks.length > MIN_LIST_LENGTH
    ? 'list'
    : hashRecurringText(blocks.map(({ words }) => words.join('')).join('\n'));
}

function getPhrase({ words }: CompetingBlock): string | undefined {
  const letters = words.join('');
  return letters.length >= MIN_PHRASE_CHARS ? hashText(letters) : undefined;
}

function listSaleKeys(signature: string, { words }: CompetingBlock): string[] {
  return words.filter((word) => SALE_WORD_KEYS.has(word)).map((word) => hashText(signature + word));
}
