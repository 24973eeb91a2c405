import { isJsonObject, type Json, type JsonObject } from '@trawl/contract/json';
import { getEntityTypes } from '@trawl/reader/model/entities';
import type { Cell } from '@trawl/reader/model/page-model';
import type { PageProperty } from './page-property.ts';
import { getNameKeys, splitName } from './property-names.ts';

/** Nested objects whose properties also apply to the parent: `offers.price` is the product's price. */
const WRAPPER_KEYS = new Set(
  'offers aggregateRating reviewRating priceSpecification address geo nutrition contactPoint location jobLocation item mainEntity'.split(
    ' ',
  ),
);
/** Paths that describe the nested object and not its parent: `location.image` is not the event's image. */
const WRAPPER_OWN_PATH =
  /(?:^| )(?:(?:location|jobLocation|contactPoint|address) (?:name|description|image|url)|offers (?:name|description|url))$/;
const LIST_PRICE_TYPE = /ListPrice|StrikethroughPrice|MSRP|SRP/;
const MAX_DEPTH = 5;

/** Flattens `root` into properties. `graph` contains the entities that it may reference by `@id`. */
export function getEntityProperties(root: JsonObject, rank: number, graph: JsonObject[] = []): PageProperty[] {
  const properties: PageProperty[] = [];
  const typeWord = splitName(getEntityTypes(root)[0] ?? '').at(-1) ?? '';
  const keysByLabel = new Map<string, string[]>();

  function addProperty(path: string[], cell: Cell, entity?: JsonObject): void {
    const label = path.join('.');
    const shortLabel = stripWrapperKeys(path);
    // Add keys with and without the type name: "name" also matches "product name", and "recipeYield" matches "yield".
    const keys =
      keysByLabel.get(label) ??
      [
        label,
        shortLabel,
        `${typeWord} ${shortLabel}`,
        splitName(shortLabel)
          .filter((word) => word !== typeWord)
          .join(' '),
        ...(label === 'startDate' ? ['date'] : []),
      ].flatMap(getNameKeys);
    keysByLabel.set(label, keys);
    properties.push({ label, keys, cell, entity, rank: rank + (path.length - 1) / 10 });
  }

  function visitValue(json: Json, path: string[]): void {
    if (Array.isArray(json)) for (const item of json) visitValue(item, path);
    else if (isJsonObject(json)) {
      const referencedEntity =
        Object.keys(json).length === 1 && graph.find((other) => other['@id'] === json['@id'] && '@id' in json);
      const entity = referencedEntity || json;
      // Flatten `HowToSection` and `ItemList` wrappers.
      if (path.length > 0 && entity.itemListElement && entity === json) return visitValue(entity.itemListElement, path);
      if (typeof entity.priceType === 'string' && LIST_PRICE_TYPE.test(entity.priceType))
        return visitValue(entity.price ?? null, ['listPrice']);
      if (path.length > 0) addProperty(path, createEntityCell(entity), entity);
      if (path.length >= MAX_DEPTH || (referencedEntity && path.length > 1)) return;
      for (const [key, value] of Object.entries(entity)) if (!key.startsWith('@')) visitValue(value, [...path, key]);
    } else if (json !== null) {
      const text = stripHtmlTags(String(json).replace(/^https?:\/\/schema\.org\//, ''));
      addProperty(path, { text, value: typeof json === 'string' ? text : json });
    }
  }

  visitValue(root, []);
  return properties;
}

export function stripWrapperKeys(path: string[]): string {
  if (WRAPPER_OWN_PATH.test(path.join(' '))) return path.join(' ');
  return path.filter((key, index) => index === path.length - 1 || !WRAPPER_KEYS.has(key)).join(' ');
}

/** Many sites leave HTML tags in their JSON-LD strings. */
function stripHtmlTags(text: string): string {
  return text
    .replace(/<\/?(?:p|br|div|li|ul|ol|h\d|strong|b|em|i|span|a)\b[^<>]*>/gi, ' ')
    .replace(/ {2,}/g, ' ')
    .replace(/ (?=[.,;](?:\s|$))/g, '')
    .trim();
}

function createEntityCell(entity: JsonObject): Cell {
  const getFirstScalar = (...keys: string[]): string | undefined =>
    keys
      .map((key) => entity[key])
      .find((value) => typeof value === 'string' || typeof value === 'number')
      ?.toString();
  const addressParts = ['streetAddress', 'addressLocality', 'addressRegion', 'postalCode', 'addressCountry'].flatMap(
    (key) => getFirstScalar(key) ?? [],
  );
  const unit = getFirstScalar('unitText', 'unitCode');
  if (typeof entity.value === 'number' || (unit && typeof entity.value === 'string'))
    return { text: [entity.value, unit ?? []].flat().join(' '), value: entity.value };
  return {
    text: stripHtmlTags(getFirstScalar('@value', 'value', 'text', 'name') ?? addressParts.join(', ')),
    url: getFirstScalar('contentUrl', 'url'),
  };
}
