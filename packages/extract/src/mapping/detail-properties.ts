import { getNodeRange } from '@trawl/reader/model/node-range';
import { unpackTree } from '@trawl/reader/model/packed-tree';
import type { PageModel } from '@trawl/reader/model/page-model';
import { getSectionRange } from '@trawl/reader/model/sections';
import { getRangeItems, getRangeText } from '@trawl/reader/model/verbatim-text';
import type { Cell } from '@trawl/reader/page-view';
import { compressJson, decompressJson } from '../compress-json.ts';
import { indexPage } from '../locators/build-page-index.ts';
import { getNodeText } from '../locators/node-text.ts';
import type { PageIndex } from '../locators/page-index.ts';
import { findNodesAfterLabel, findSections } from '../locators/read-locator.ts';
import { getMatchKey } from '../locators/words.ts';
import {
  createLabelledProperty,
  findProperties,
  getPageProperties,
  mergePropertyCells,
  RANK,
} from '../structured-data/page-properties.ts';
import type { PageProperty } from '../structured-data/page-property.ts';
import { getNameKeys } from '../structured-data/property-names.ts';
import { normalizeText } from '../values/locale.ts';

/** The data of a row's linked page that `detail` rules and examples can read. */
export interface DetailPage {
  url: string;
  lang: string | null;
  text: string;
  properties: PageProperty[];
  /** The page model as deflated JSON, since a list can have thousands of detail pages. */
  compressedModel: Buffer;
}

const MAX_LABEL_CHARS = 40;
const LABELLED_LINE = new RegExp(String.raw`^([^:：\t\n]{1,${MAX_LABEL_CHARS}})(?::[ \t]|：|\t)[ \t]*(\S.*)$`, 'gm');
/** Sections take precedence over labelled lines, which may be part of a code sample, and both over contact links. */
const SECTION_RANK = RANK.text - 0.1;
const CONTACT_LINK_RANK = RANK.text + 0.7;

export function parseDetailPage(model: PageModel): DetailPage {
  const { url, title, lang, sections, data, recordSets } = model;
  const tree = unpackTree(model.tree);
  const text = getRangeText(tree, getNodeRange(tree.root));
  const contentHeadings = new Set(sections.flatMap(({ heading, isContent }) => (isContent ? heading : [])));
  // Short sections can be detected as the rows of a list, and are then not marked as content.
  const sectionProperties = sections
    .filter(
      ({ heading, isContent, nodeIndex }) =>
        isContent || !(contentHeadings.has(heading) || tree.nodes[nodeIndex]?.isInBoilerplate),
    )
    .map((section) =>
      createLabelledProperty(section.heading, getRangeText(tree, getSectionRange(tree, section)), SECTION_RANK),
    );
  const properties = [
    ...getPageProperties(model),
    ...sectionProperties,
    ...parseLabelledLines(text, model),
    ...getContactLinks(model),
  ];
  const retainedModel: PageModel = { url, title, lang, sections, data, recordSets, tree: model.tree, targets: [] };
  return {
    url,
    lang,
    text,
    // Entity references are dropped, so that cached pages do not retain their JSON-LD.
    properties: properties.map((property) => ({ ...property, entity: undefined })),
    compressedModel: compressJson(retainedModel),
  };
}

export function indexDetailPage({ compressedModel }: DetailPage): PageIndex {
  return indexPage(decompressJson(compressedModel) as PageModel);
}

/** Returns the properties that match `label`: by exact label, else by its words, else by a synonym. */
export function findDetailProperties({ properties }: DetailPage, label: string): PageProperty[] {
  const keys = getNameKeys(label);
  const contentProperties = properties.filter(({ rank }) => rank < RANK.site && rank !== RANK.page);
  const tiers = [
    contentProperties.filter((property) => property.label.replace(/\s*[:：¶#]$/, '') === label),
    contentProperties.filter((property) => property.keys.some((key) => keys.includes(key))),
    properties,
  ];
  return (
    tiers
      .values()
      .map((tier) => findProperties(tier, label))
      .find(({ length }) => length > 0) ?? []
  );
}

/** Returns the value of `label` on a detail page, as a list of items if `isList`. The label `*` selects the entire text. */
export function findDetailCell(page: DetailPage, label: string, isList: boolean): Cell | null {
  if (label === '*') return { text: page.text };
  const properties = findDetailProperties(page, label);
  const [property] = properties;
  if (!property) return findCellAfterLabel(indexDetailPage(page), label, isList) ?? findLineAfterLabel(page, label);
  const isMarkup = properties.length === 1 && (property.rank === RANK.pair || property.rank === SECTION_RANK);
  return (
    (isList && isMarkup ? findListAfterLabel(indexDetailPage(page), property.label) : null) ??
    mergePropertyCells(properties)
  );
}

function findCellAfterLabel(page: PageIndex, label: string, isList: boolean): Cell | null {
  const node = findNodesAfterLabel(page, getMatchKey(label)).find(({ domNodes }) => !domNodes[0]?.isInBoilerplate);
  const text = node && getNodeText(node);
  return (isList ? findListAfterLabel(page, label) : null) ?? (text ? { text } : null);
}

/** Returns the items of the HTML list in the section or element that follows `label`. */
function findListAfterLabel(page: PageIndex, label: string): Cell | null {
  const { tree } = page;
  const [section] = findSections(page, getMatchKey(label));
  const element = findNodesAfterLabel(page, getMatchKey(label))
    .map(({ domNodes }) => domNodes[0])
    .find((node) => !node?.isInBoilerplate);
  const range = section ? getSectionRange(tree, section) : element && getNodeRange(element);
  if (!range || !tree.nodes.slice(range.startIndex, range.endIndex).some(({ tag }) => tag === 'li')) return null;
  const items = getRangeItems(tree, range);
  return { text: items.join('\n'), value: items };
}

function findLineAfterLabel({ text }: DetailPage, label: string): Cell | null {
  const lines = text.split('\n').filter((line) => line.trim() !== '');
  const labelIndex = lines.findIndex(
    (line) => line.length <= MAX_LABEL_CHARS && normalizeText(line).replace(/:$/, '') === normalizeText(label),
  );
  const valueLine = labelIndex < 0 ? undefined : lines[labelIndex + 1];
  return valueLine === undefined ? null : { text: valueLine.trim() };
}

/** Parses "label: value" lines, except those that the page model marks as boilerplate. */
function parseLabelledLines(text: string, { data }: PageModel): PageProperty[] {
  const boilerplateValues = data.labelledValues.filter(({ inBoilerplate }) => inBoilerplate);
  return Array.from(text.matchAll(LABELLED_LINE), ([, label = '', value = '']) =>
    createLabelledProperty(label, value, RANK.text),
  ).filter(({ label, cell }) => !boilerplateValues.some((other) => other.label === label && other.value === cell.text));
}

function getContactLinks({ targets }: PageModel): PageProperty[] {
  return targets.flatMap(({ label, url }) => {
    if (!url || !/^(?:mailto|tel):/.test(url)) return [];
    const property = createLabelledProperty(url.startsWith('tel') ? 'phone' : 'email', label, CONTACT_LINK_RANK);
    return { ...property, cell: { text: label, url } };
  });
}
