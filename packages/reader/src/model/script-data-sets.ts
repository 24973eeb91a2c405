import { UnreadableDocumentError } from '../documents/document.ts';
import { type DomNode, sumBy, TEXT_TAG } from '../dom/dom-node.ts';
import type { IdRegistry } from '../ids.ts';
import { findJsonArrays, type JsonArray, listScalars } from '../records/json-arrays.ts';
import { createJsonSet } from '../records/json-records.ts';
import { formatJsonValue } from '../records/json-values.ts';
import type { LabelledValue, RecordSetModel } from './page-model.ts';
import type { ScriptData } from './script-data.ts';

const MIN_RECORDS = 4;
const MAX_SETS = 3;
const MAX_CANDIDATES = 12;
const SAMPLE_COUNT = 8;
const MAX_FIELD_DEPTH = 2;
const MAX_CELLS = 500_000;
const MAX_PAGE_CHARS = 500_000;
/** Fields that identify or style a record, and are not its data. */
const TECHNICAL_FIELD =
  /(?:^|[._-]|(?<=[a-z])(?=[A-Z]))(?:_*(?:id|uu?id|key|slug|type(?:name)?|index|class(?:name)?|icon|url|href|link|path|src|width|height|hash|cursor))$/i;
const SITE_STRUCTURE_PATH =
  /(?<![a-z])(?:nav(?:igation|bar)?|header\w*|footer|breadcrumbs?|locales?|i18n|translations?|consent|experiments?|links|assets)(?![a-z])/i;
/** A page with less visible content than this may be only a container for a map or a canvas. */
const MAX_SPARSE_PAGE_CHARS = 1000;
const PAGINATION_FIELD = /total|count$|more$|next|last_?(?:page)?$|pages$|hits$|found$/i;

/** An array in the data of the page's scripts that has records or fields which the page does not show. */
export interface ScriptDataSet {
  model: RecordSetModel;
  /** True if it has records that the page lacks, and the page has little other content or a part of this list. */
  isPrimary: boolean;
  /** The values beside the array that state whether it is complete. */
  paginationValues: LabelledValue[];
}

/** Returns up to `MAX_SETS` sets, most relevant first. `mainSet` is the page's top-ranked rendered list. */
export function buildScriptDataSets(
  sources: ScriptData[],
  { nodes, mainSet }: { nodes: DomNode[]; mainSet: RecordSetModel | undefined },
  ids: IdRegistry,
): ScriptDataSet[] {
  const candidates = findJsonArrays(sources)
    .filter(({ records }) => records.length >= MIN_RECORDS)
    .filter(({ path }) => !SITE_STRUCTURE_PATH.test(path.replace(/([a-z])([A-Z])/g, '$1_$2')))
    .map(sampleArray)
    .filter(({ dataFields }) => dataFields.length > 1)
    .sort((a, b) => b.score - a.score)
    .slice(0, MAX_CANDIDATES);
  if (candidates.length === 0) return [];
  const pageText = normalizeText(
    nodes
      .map((node) => (node.tag === TEXT_TAG ? node.text : ''))
      .join('')
      .slice(0, MAX_PAGE_CHARS),
  );
  const mainRecordCount = mainSet?.records.length ?? 0;
  const mainSetTexts = new Set(
    mainSet?.records
      .slice(0, SAMPLE_COUNT)
      .flatMap(({ cells }) => cells.map((cell) => normalizeValue(cell?.text ?? ''))),
  );
  const boilerplateLength = sumBy(nodes, (node) => (node.boilerplateLabel ? node.textLength : 0));
  const isSparsePage =
    mainRecordCount < MIN_RECORDS && (nodes[0]?.textLength ?? 0) - boilerplateLength <= MAX_SPARSE_PAGE_CHARS;
  const getShownShare = (texts: string[]): number =>
    texts.filter((text) => pageText.includes(text)).length / texts.length;

  const additions = candidates.flatMap(({ array, dataFields }) => {
    // A short number can occur anywhere in the page, so only text shows that a record is rendered.
    const textFields = dataFields.filter((texts) => texts.every((text) => text.length > 3 && /\p{L}/u.test(text)));
    const shownShare = Math.max(0, ...textFields.map(getShownShare));
    const isRendered = shownShare > 0.8;
    const extraFieldCount = dataFields.filter((texts) => getShownShare(texts) < 0.5).length;
    if (isRendered && extraFieldCount === 0) return [];
    const extendsMainSet =
      array.records.length > mainRecordCount && textFields.some(([text = '']) => mainSetTexts.has(text));
    return { array, isPrimary: !isRendered && (isSparsePage || extendsMainSet), isRendered };
  });
  return additions
    .sort((a, b) => Number(b.isPrimary) - Number(a.isPrimary) || Number(b.isRendered) - Number(a.isRendered))
    .filter(({ array }) => sumBy(array.records, (record) => listScalars(record, MAX_FIELD_DEPTH).length) <= MAX_CELLS)
    .slice(0, MAX_SETS)
    .flatMap(({ array, isPrimary }) => {
      const model = buildModel(array, ids);
      return model ? { model, isPrimary, paginationValues: getPaginationValues(array) } : [];
    });
}

/** `dataFields` has the sampled values of each non-technical field that most records have and that varies. */
function sampleArray(array: JsonArray): { array: JsonArray; dataFields: string[][]; score: number } {
  const { records } = array;
  const sampleCount = Math.min(SAMPLE_COUNT, records.length);
  const scalars = Array.from({ length: sampleCount }, (_, index) =>
    listScalars(records[Math.round((index * (records.length - 1)) / (sampleCount - 1))] ?? {}, MAX_FIELD_DEPTH),
  ).flat();
  const dataFields = [...Map.groupBy(scalars, ([path]) => path)]
    .filter(([path, entries]) => !TECHNICAL_FIELD.test(path) && entries.length > sampleCount / 2)
    .map(([, entries]) => entries.map(([, value]) => formatJsonValue(value)))
    .filter((texts) => new Set(texts).size > 1 && !texts.some((text) => /^(?:https?:)?\/|^(?:true|false)$/.test(text)))
    .map((texts) => texts.map(normalizeValue));
  return { array, dataFields, score: Math.min(dataFields.length, 8) * Math.sqrt(records.length) };
}

/** Returns undefined if the records exceed the limits on a document, which must not fail the page. */
function buildModel({ path, records }: JsonArray, ids: IdRegistry): RecordSetModel | undefined {
  try {
    return { ...createJsonSet(records, path, ids), isScriptData: true };
  } catch (error) {
    if (error instanceof UnreadableDocumentError) return undefined;
    throw error;
  }
}

function getPaginationValues({ container = {} }: JsonArray): LabelledValue[] {
  return listScalars(container, 1)
    .filter(([path]) => PAGINATION_FIELD.test(path))
    .slice(0, SAMPLE_COUNT)
    .map(([label, value]) => ({ label, value: formatJsonValue(value), inBoilerplate: true }));
}

function normalizeValue(text: string): string {
  return normalizeText(text.slice(0, 200).replace(/<[^<>]*>/g, '')).slice(0, 40);
}

function normalizeText(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '');
}
