import { getEntityTypes } from '@trawl/reader/model/entities';
import type { Cell, PageModel } from '@trawl/reader/model/page-model';
import { getMainHeadings } from '@trawl/reader/model/sections';
import { getEntityProperties } from './entity-properties.ts';
import { classifyEntities } from './main-entities.ts';
import type { PageProperty } from './page-property.ts';
import { getNameKeys, getLabelKeys, getLookupKeys } from './property-names.ts';
import { isSiteLevelEntity } from './site-entities.ts';
import { applySelectedVariant, findSelectedVariant } from './variants.ts';

/** Source precedence: main entities first, site-level entities later, and boilerplate last. */
export const RANK = { mainEntity: 0, pair: 1, meta: 2, page: 3, text: 4, site: 5, boilerplate: 7 } as const;

const META_PREFIX = /^(?:og|twitter|article|product|book|dc|dcterms|citation)[:._]/;

/** Returns the properties from the page's JSON-LD, microdata, label-value pairs, meta tags and title. */
export function getPageProperties(page: PageModel): PageProperty[] {
  const { labelledValues, meta } = page.data;
  const properties: PageProperty[] = [
    ...getStructuredDataProperties(page),
    ...labelledValues.map(({ label, value, inBoilerplate }) =>
      createLabelledProperty(label, value, inBoilerplate ? RANK.boilerplate : RANK.pair),
    ),
    ...Object.entries(meta).map(([name, text]) => ({
      label: name,
      keys: [name, name.replace(META_PREFIX, '')].flatMap(getNameKeys),
      cell: { text, value: text },
      // Social tags are often shortened copies of the standard ones, and title meta tags rank below the `<title>` element.
      rank: RANK.meta + (/^twitter:|title$/.test(name) ? 1.5 : name.includes(':') ? 0.5 : 0),
    })),
    ...Object.entries({
      title: page.title || (getMainHeadings(page)[0]?.heading ?? ''),
      url: page.url,
      language: page.lang ?? '',
    }).map(([name, text]) => ({
      ...createLabelledProperty(name, text, RANK.page),
      keys: [name, `page ${name}`].flatMap(getNameKeys),
    })),
  ];
  return properties.filter(({ cell, entity }) => cell.text !== '' || entity);
}

function getStructuredDataProperties(page: PageModel): PageProperty[] {
  const { entities, mainEntities } = classifyEntities(page);
  const graph = entities.map(({ properties }) => properties);
  const siteEntities = new Set(
    entities.filter((entity) => isSiteLevelEntity(entity, page)).map(({ properties }) => properties),
  );
  const candidates = mainEntities.filter((entity) => !siteEntities.has(entity));
  const selectedProduct = findSelectedVariant(
    candidates.filter((entity) => getEntityTypes(entity).includes('Product')),
    page.url,
  );
  const topicEntities = new Set(
    candidates.filter(
      (entity) => !selectedProduct || entity === selectedProduct || !getEntityTypes(entity).includes('Product'),
    ),
  );
  const topicTypes = new Set([...topicEntities].flatMap(getEntityTypes));

  return graph.flatMap((entity) => {
    if (topicEntities.has(entity))
      return getEntityProperties(applySelectedVariant(entity, page.url), RANK.mainEntity, graph);
    const [type = ''] = getEntityTypes(entity);
    // Skip a secondary entity with the type of a main entity, such as a related product.
    if (topicTypes.has(type)) return [];
    const properties = getEntityProperties(entity, RANK.site, graph);
    const describesPage =
      type.endsWith('Page') || (type === 'WebSite' && topicEntities.size === 0 && !siteEntities.has(entity));
    if (describesPage) return properties;
    // Keys of site-level entities are prefixed with their type, so "organization name" matches and "name" does not.
    return properties.map((property) => ({ ...property, keys: getNameKeys(`${type} ${property.label}`) }));
  });
}

export function createLabelledProperty(label: string, text: string, rank: number): PageProperty {
  return { label, keys: getLabelKeys(label), cell: { text }, rank };
}

/** Returns all lowest-ranked properties that match `field` by name or by synonym. */
export function findProperties(allProperties: PageProperty[], field: string): PageProperty[] {
  // The document title usually includes the site name, so it is not used for a name or headline field.
  const properties = /name$|headline$/i.test(field)
    ? allProperties.filter(({ rank }) => rank !== RANK.page)
    : allProperties;
  const exactMatches = properties.filter(({ label }) => label === field && label.includes('.'));
  const candidates = [
    exactMatches,
    ...getLookupKeys(field).map((keys) =>
      properties.filter((property) => property.keys.some((key) => keys.includes(key))),
    ),
  ];
  // A synonym from a better source takes precedence: an article's `headline` is preferred to the document title.
  const getBestTier = (matches: PageProperty[]): number =>
    matches.reduce((minTier, { rank }) => Math.min(minTier, Math.floor(rank)), Infinity);
  const minTier = Math.min(...candidates.map(getBestTier));
  const matches = candidates.find((candidate) => getBestTier(candidate) === minTier) ?? [];
  const rank = matches.reduce((minRank, property) => Math.min(minRank, property.rank), Infinity);
  return matches.filter((property) => property.rank === rank);
}

/** Merges the cells of several properties into one cell. */
export function mergePropertyCells(properties: PageProperty[]): Cell | null {
  const texts = properties.map(({ cell }) => cell.text || (cell.url ?? '')).filter((text) => text !== '');
  if (new Set(texts).size <= 1) return properties[0]?.cell ?? null;
  return {
    text: texts.join(texts.some((text) => text.length > 60) ? '\n' : ', '),
    value: texts,
    url: properties[0]?.cell.url,
  };
}
