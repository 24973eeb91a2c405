import { URL_FIELD_WORDS } from '@trawl/lexicon/property-names';
import { listTerms } from '@trawl/lexicon/terms';
import { getEntityTypes } from '@trawl/reader/model/entities';
import type { PageView, RecordSet } from '@trawl/reader/page-view';
import type { SchemaNode } from '@trawl/schema/schema-node';
import type { Mapping } from '../mapping/mapping.ts';
import { isRecommendationHeading } from '../mapping/outlier-rows.ts';
import { stripWrapperKeys } from './entity-properties.ts';
import { type ArrayField, assertRequestedList } from './list-relevance.ts';
import { classifyEntities } from './main-entities.ts';
import { createLabelledProperty, findProperties, RANK } from './page-properties.ts';
import type { PageProperty } from './page-property.ts';
import { getNameKeys, splitName } from './property-names.ts';
import { UnresolvedFieldError } from './unresolved-field-error.ts';

export interface RecordSetMatch {
  set: RecordSet;
  fields: Mapping['fields'];
  /** The item properties that match a column. */
  matchedProperties: string[];
  score: number;
  /** A property that has no matching column although it is required, or that has several. */
  unresolvedProperty?: string;
}

const URL_FIELDS = listTerms(URL_FIELD_WORDS);

/** Returns the record set that best matches the array. Throws `UnresolvedFieldError` if the match is ambiguous. */
export function findBestMatch(view: PageView, { path, array }: ArrayField): RecordSetMatch | undefined {
  const { itemEntities, mainEntities } = classifyEntities(view);
  // On a page about one product, recipe or event, the largest list is rarely the requested one.
  const hasMainEntity =
    mainEntities.length === 1 &&
    itemEntities.flatMap(getEntityTypes).some((type) => /^(?:Product|Recipe)$|Event$/.test(type));
  const [bestCandidate, secondCandidate] = view.recordSets
    .filter(({ sourceTableId, isScriptData }) => !sourceTableId && !isScriptData)
    .flatMap(
      (set, rank) => matchRecordSet(set, path.at(-1) ?? '', array.getItems(), rank === 0 && !hasMainEntity) ?? [],
    )
    .sort((a, b) => b.score - a.score);
  if (bestCandidate?.unresolvedProperty !== undefined) {
    const columns = bestCandidate.set.fields.map((field) => field.name).join(', ');
    throw new UnresolvedFieldError(
      [[...path, bestCandidate.unresolvedProperty].join('.')],
      `no one column has that name (the list has ${columns})`,
    );
  }
  // A tie between kinds is one list as both cards and JSON-LD. A tie within one kind means two different lists.
  if (
    bestCandidate &&
    secondCandidate?.score === bestCandidate.score &&
    secondCandidate.set.kind === bestCandidate.set.kind
  ) {
    throw new UnresolvedFieldError(
      [path.join('.')],
      `more than one list fits it ("${bestCandidate.set.label}", "${secondCandidate.set.label}")`,
    );
  }
  if (bestCandidate)
    assertRequestedList(
      view,
      { path, array },
      bestCandidate.matchedProperties,
      [bestCandidate.set.label],
      bestCandidate.set,
    );
  return bestCandidate;
}

/** A set matches if it has all properties, or at least half if it is the main list or its label contains `name`. */
function matchRecordSet(set: RecordSet, name: string, item: SchemaNode, isMain: boolean): RecordSetMatch | undefined {
  const columns = getColumnProperties(set);
  const propertyNames = item.type === 'object' ? item.propertyNames : [name];
  const fields: Mapping['fields'] = {};
  let unresolvedProperty: string | undefined;
  const matchedProperties: string[] = [];

  for (const key of propertyNames) {
    const schemaNode = item.type === 'object' ? item.getProperty(key) : item;
    const [column, duplicateColumn] = schemaNode.type === 'object' ? [] : findProperties(columns, key);
    // A duplicate table header may indicate repeated column groups, so the match is ambiguous.
    const isAmbiguous =
      duplicateColumn ?? (column && set.kind === 'table' && columns.some(({ label }) => label === `${column.label}_2`));
    const from = isAmbiguous
      ? undefined
      : (column?.label ?? (URL_FIELDS.includes(key.toLowerCase()) ? findDetailLinkField(set, columns) : undefined));
    if (from !== undefined || isAmbiguous) matchedProperties.push(key);
    if (from !== undefined) fields[key] = { from };
    else if (schemaNode.nullable && !isAmbiguous) fields[key] = { value: null };
    else if (item.required.includes(key) || isAmbiguous) unresolvedProperty ??= key;
  }
  const matchCount = matchedProperties.length;
  const isNamed = splitName(name).every((word) => splitName(set.label).includes(word));
  if (isRecommendationHeading(set.label) && !isNamed && !isRecommendationHeading(splitName(name).join(' ')))
    return undefined;
  const isMatch =
    matchCount === propertyNames.length || ((isMain || isNamed) && matchCount * 2 >= propertyNames.length);
  const score = unresolvedProperty === undefined ? matchCount + (isNamed ? 0.5 : 0) : 0;
  return isMatch && matchCount > 0 ? { set, fields, matchedProperties, unresolvedProperty, score } : undefined;
}

function getColumnProperties({ kind, fields, records }: RecordSet): PageProperty[] {
  return fields.flatMap(({ name }, fieldIndex) => {
    // Skip card fields that have the placeholder name "text", or that occur in under 10% of the records.
    const isSparse = records.filter(({ cells }) => cells[fieldIndex]).length * 10 < records.length;
    if ((kind === 'cards' || kind === 'list') && (isSparse || /^text(?:_\d+)?$/.test(name))) return [];
    const property = createLabelledProperty(name, '', RANK.pair);
    return kind === 'json'
      ? { ...property, keys: [...property.keys, ...getNameKeys(stripWrapperKeys(name.split('.')))] }
      : property;
  });
}

/** Returns the name of the field that links to a row's detail page: the only linked field, or else the title. */
function findDetailLinkField({ fields, records }: RecordSet, columns: PageProperty[]): string | undefined {
  const linkedFields = fields.filter((_, fieldIndex) =>
    records.some(({ cells }) => cells[fieldIndex]?.url && cells[fieldIndex].url !== cells[fieldIndex].text),
  );
  const [title] = findProperties(columns, 'title');
  return (linkedFields.length === 1 ? linkedFields[0] : linkedFields.find((field) => field.name === title?.label))
    ?.name;
}
