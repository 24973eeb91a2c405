import type { JsonObject } from '@trawl/contract/json';
import { FREE_OF_CHARGE_PATTERNS, UNAVAILABLE_PATTERNS } from '@trawl/lexicon/availability';
import { buildAlternation } from '@trawl/lexicon/terms';
import { isPeripheral } from '@trawl/reader/dom/boilerplate';
import type { DomNode } from '@trawl/reader/dom/dom-node';
import { getEntityTypes } from '@trawl/reader/model/entities';
import { getNodeRange } from '@trawl/reader/model/node-range';
import { type ElementTree, unpackTree } from '@trawl/reader/model/packed-tree';
import type { PageModel } from '@trawl/reader/model/page-model';
import { getMainHeadings } from '@trawl/reader/model/sections';
import { getRangeText } from '@trawl/reader/model/verbatim-text';
import { createValueSearch } from '../evidence/value-locator.ts';
import { isRecommendationHeading } from '../mapping/outlier-rows.ts';
import { normalizeText } from '../values/locale.ts';
import { classifyEntities } from './main-entities.ts';
import { RANK } from './page-properties.ts';
import type { PageProperty } from './page-property.ts';
import { getEntityUrl, isSamePath } from './variants.ts';

export interface VerifiedProperty extends PageProperty {
  /** Why the visible page contradicts this property. A field that resolves to it fails. */
  contradiction?: string;
}

const PRICE_LABEL = /(?:^|[.:])(?:(?:low|high)?price|price:amount)$/i;
const UNAVAILABLE = new RegExp(buildAlternation(UNAVAILABLE_PATTERNS), 'iu');
const FREE_OF_CHARGE = new RegExp(buildAlternation(FREE_OF_CHARGE_PATTERNS), 'iu');
const TITLE_SEPARATOR = /\s[|·•»–—-]\s/;

export function listMainProducts(page: PageModel): JsonObject[] {
  return classifyEntities(page).mainEntities.filter((entity) =>
    getEntityTypes(entity).some((type) => type.startsWith('Product')),
  );
}

/** Returns true if `label` and `text` are those of a price of 0, which shops publish for a product without a price. */
export function isZeroPrice(label: string, text: string): boolean {
  return PRICE_LABEL.test(label) && /^0+(?:[.,]0+)?$/.test(text);
}

export function statesFreeOfCharge(page: PageModel): boolean {
  return FREE_OF_CHARGE.test(getContentText(unpackTree(page.tree), page));
}

/** Compares the structured data of a product with the visible page. Removes a price of 0 unless the page says "free". */
export function verifyProductProperties(page: PageModel, properties: PageProperty[]): VerifiedProperty[] {
  const products = listMainProducts(page);
  const hasPrice = properties.some(({ label }) => PRICE_LABEL.test(label));
  const isProductPage = products.length > 0 || Object.keys(page.data.meta).some((name) => PRICE_LABEL.test(name));
  if (!isProductPage || (products.length === 0 && !hasPrice)) return properties;
  const tree = unpackTree(page.tree);
  const text = getContentText(tree, page);
  const isUnavailable = UNAVAILABLE.test(text);
  const hasOnlyOtherProducts =
    products.length > 0 && products.every((product) => isOtherProduct(product, page, isUnavailable));
  const prices = properties.filter(({ label, rank }) => PRICE_LABEL.test(label) && Math.floor(rank) !== RANK.pair);
  const outdatedPrices = findOutdatedPrices(prices, tree, page);

  return properties.flatMap((property): VerifiedProperty[] => {
    if (hasOnlyOtherProducts && property.rank < RANK.pair)
      return [{ ...property, contradiction: "belongs to another product than the page's own" }];
    if (isZeroPrice(property.label, property.cell.text)) return FREE_OF_CHARGE.test(text) ? [property] : [];
    return [
      outdatedPrices.has(property) ? { ...property, contradiction: 'is not the price that the page shows' } : property,
    ];
  });
}

/** Returns the text outside boilerplate and recommendations. */
function getContentText(tree: ElementTree, { sections }: PageModel, shouldOmit?: (node: DomNode) => boolean): string {
  const recommendations = sections.filter(({ heading, level }) => level > 1 && isRecommendationHeading(heading));
  const isRecommendation = (node: DomNode): boolean =>
    recommendations.some(({ nodeIndex, endIndex }) => nodeIndex <= node.index && node.index < endIndex);
  return getRangeText(tree, getNodeRange(tree.root), {
    shouldOmit: (node) => isRecommendation(node) || (node.isBlock && isPeripheral(node)) || shouldOmit?.(node) === true,
  });
}

/** Returns true if the page does not name `product` as its topic, and presents it as being on another page. */
function isOtherProduct(product: JsonObject, page: PageModel, isUnavailable: boolean): boolean {
  const name = typeof product.name === 'string' ? normalizeText(product.name) : '';
  const pageUrl = URL.parse(page.url);
  const headings = getMainHeadings(page)
    .filter(({ isLink }) => !isLink)
    .map(({ heading }) => heading);
  const titles = (headings.length > 0 ? headings : page.title.split(TITLE_SEPARATOR)).map(normalizeText);
  if (!name || !pageUrl || titles.some((title) => title === name || (!isUnavailable && title.includes(name))))
    return false;
  const productUrl = getEntityUrl(product, page.url);
  if (productUrl && isSamePath(productUrl, pageUrl)) return false;
  const isOtherPage = (url: URL | null): boolean => url !== null && !isSamePath(url, pageUrl);
  const isLinked = page.targets.some(
    ({ kind, label, url = '' }) =>
      kind === 'link' && normalizeText(label).startsWith(name) && isOtherPage(URL.parse(url)),
  );
  // A canonical URL often differs from the page's URL, so it counts only if the names are unrelated too.
  const isUnrelated = !titles.some((title) => title !== '' && name.includes(title));
  const hasRecommendations = page.sections.some(({ heading }) => isRecommendationHeading(heading));
  return (
    isUnavailable ||
    isLinked ||
    (isUnrelated &&
      headings.length > 0 &&
      (isOtherPage(productUrl) || (hasRecommendations && !sharesWord(name, titles))))
  );
}

function sharesWord(name: string, titles: string[]): boolean {
  return name.split(' ').some((word) => word.length > 2 && titles.some((title) => title.includes(word)));
}

/** Returns the `prices` that the page shows only struck out, or omits although it shows a price. */
function findOutdatedPrices(prices: PageProperty[], tree: ElementTree, page: PageModel): Set<PageProperty> {
  const amounts = new Map(prices.map((property) => [property, Number(property.cell.text)]));
  if (amounts.size === 0) return new Set();
  const searchPage = createValueSearch([...amounts.values()].filter(Number.isFinite));
  const currentText = getContentText(tree, page, ({ isStruck }) => isStruck);
  const [current, complete] = [currentText, getContentText(tree, page)].map((text) =>
    searchPage({ url: page.url, lang: page.lang, text, links: [] }),
  );
  const isPriceElement = (node: DomNode): boolean =>
    /price/i.test(node.classAndId) &&
    node.textLength < 60 &&
    !node.isOffScreen &&
    !node.isStruck &&
    !isPeripheral(node);
  const showsPrice = tree.nodes.some((node) => {
    const text = isPriceElement(node) ? getRangeText(tree, getNodeRange(node)) : '';
    return /\d/.test(text) && currentText.includes(text);
  });
  // The cents of a price are often in an element of their own, without a decimal mark.
  const isShownInParts = (amount: number): boolean =>
    currentText.replace(/[^\d\p{L}]/gu, '').includes(amount.toFixed(2).replace('.', ''));
  const isOutdated = (amount: number): boolean =>
    Number.isFinite(amount) &&
    !current?.findNearest(amount, 0) &&
    !isShownInParts(amount) &&
    (showsPrice || complete?.findNearest(amount, 0) !== undefined);
  return new Set(prices.filter((property) => isOutdated(amounts.get(property) ?? NaN)));
}
