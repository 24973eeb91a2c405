import type { PageModel } from '@trawl/reader/model/page-model';
import type { SchemaNode } from '@trawl/schema/schema-node';
import { getEntityProperties } from './entity-properties.ts';
import { findProperties, getPageProperties, RANK } from './page-properties.ts';
import type { PageProperty } from './page-property.ts';
import { getNameKeys } from './property-names.ts';
import { type VerifiedProperty, verifyProductProperties } from './verify-product.ts';

/** The properties of one page, or of one entity on it. */
export interface PropertyScope {
  url: string;
  lang: string | null;
  properties: VerifiedProperty[];
}

export function createScope({ url, lang }: PageModel, properties: PageProperty[]): PropertyScope {
  return { url, lang, properties };
}

export function createPageScope(page: PageModel): PropertyScope {
  return createScope(page, verifyProductProperties(page, getPageProperties(page)));
}

/** Returns the properties for the nested object `name`: those of its entity, and prefixed ones such as "price currency". */
export function getNestedProperties(
  properties: VerifiedProperty[],
  name: string,
  schemaNode: SchemaNode,
): VerifiedProperty[] {
  const matches: VerifiedProperty[] = findProperties(properties, name);
  const entityProperties = matches.flatMap(({ entity, contradiction }) =>
    (entity ? getEntityProperties(entity, RANK.mainEntity) : []).map((property) => ({ ...property, contradiction })),
  );
  const prefixedProperties = schemaNode.propertyNames.flatMap((key) => {
    const childProperties =
      /^(?:name|amount|value)$/.test(key) && entityProperties.length === 0 && matches.length > 0
        ? matches
        : findProperties(properties, `${name} ${key}`);
    return childProperties.map((property) => ({
      ...property,
      keys: getNameKeys(key),
      rank: property.rank === RANK.boilerplate ? property.rank : RANK.pair,
    }));
  });
  // An object named after the main entity's type, such as "product", inherits all properties.
  const isWrapper = properties.some(
    ({ keys, rank }) =>
      rank < RANK.pair && getNameKeys(`${name} name`).some((key) => keys.includes(key)) && matches.length === 0,
  );
  return isWrapper ? properties : [...entityProperties, ...prefixedProperties];
}
