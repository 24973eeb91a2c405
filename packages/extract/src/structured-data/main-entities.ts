import type { JsonObject } from '@trawl/contract/json';
import { type Entity, getEntityTypes, listEntities } from '@trawl/reader/model/entities';
import type { PageModel } from '@trawl/reader/model/page-model';
import { getMainHeadings } from '@trawl/reader/model/sections';
import { normalizeText } from '../values/locale.ts';

export interface PageEntities {
  entities: Entity[];
  /** What the page is about, excluding secondary entities such as the store, a video or related products. */
  mainEntities: JsonObject[];
  /** The entities that can be the items of one list. */
  itemEntities: JsonObject[];
}

const SITE_TYPES =
  /^(?:WebSite|\w*Page|BreadcrumbList|ItemList|SiteNavigationElement|WP\w+|ImageObject|\w*Organization|Corporation|Person|SearchAction)$/;
const PUBLISHER_TYPES = /Person|Organization|Corporation/;
/** Entity types that are embedded in every page, or accompany the main entity. */
const SECONDARY_ENTITY_TYPES = /^(?:VideoObject|AudioObject|LocalBusiness|\w*Store|Brand)$/;
const VENUE_TYPES = /Venue$|Theater$|^(?:Place|Museum|Restaurant|BarOrPub|NightClub)$/;
const ARTICLE_TYPES = /Article$|^BlogPosting$/;
const CONTENT_TYPES = /^Product|Event$|Article$|Posting$|^(?:Recipe|Book|Movie|Course)$/;

export function classifyEntities(page: PageModel): PageEntities {
  const entities = listEntities(page.data);
  const candidates = selectContentEntities(
    entities.map(({ properties }) => properties),
    page.data.meta,
  );
  const jsonLdEntities = entities.filter(({ source }) => source === 'jsonLd').map(({ properties }) => properties);
  return {
    entities,
    mainEntities: selectMainEntities(candidates, normalizeText(getMainHeadings(page)[0]?.heading ?? '')),
    itemEntities: selectItemEntities(candidates, new Set(jsonLdEntities)),
  };
}

function hasType(types: RegExp, entity: JsonObject): boolean {
  return getEntityTypes(entity).some((type) => types.test(type));
}

function getEntityName({ name }: JsonObject): string {
  return typeof name === 'string' ? normalizeText(name) : '';
}

/** Returns the entities that describe the page's content rather than its site. */
function selectContentEntities(entities: JsonObject[], meta: Record<string, string>): JsonObject[] {
  const candidates = entities.filter((entity) => !hasType(SITE_TYPES, entity));
  // A page may declare a product or an article in meta tags only.
  const hasContentMetaTags = Object.entries(meta).some(([name, text]) =>
    name === 'og:type' ? text.includes('product') : /^product:|^article:published_time$/.test(name),
  );
  if (hasContentMetaTags) return candidates.filter((entity) => !hasType(SECONDARY_ENTITY_TYPES, entity));
  return candidates.length > 0 ? candidates : entities.filter((entity) => hasType(PUBLISHER_TYPES, entity));
}

function selectMainEntities(candidates: JsonObject[], heading: string): JsonObject[] {
  const isNamedInHeading = (entity: JsonObject): boolean =>
    getEntityName(entity) !== '' && heading.includes(getEntityName(entity));
  const content = candidates.filter((entity) => hasType(CONTENT_TYPES, entity));
  if (content.length === 0) return candidates;
  const namedTypes = new Set(content.filter(isNamedInHeading).flatMap(getEntityTypes));
  return candidates.filter((entity) => {
    if (isNamedInHeading(entity) && !hasType(/Object$/, entity)) return true;
    // An unnamed entity may extend the main entity; review widgets emit these.
    const isRelatedEntity = getEntityName(entity) !== '' && getEntityTypes(entity).some((type) => namedTypes.has(type));
    return !hasType(SECONDARY_ENTITY_TYPES, entity) && (!isRelatedEntity || hasType(ARTICLE_TYPES, entity));
  });
}

function selectItemEntities(candidates: JsonObject[], jsonLdEntities: Set<JsonObject>): JsonObject[] {
  // A microdata entity with the type and name of a JSON-LD entity is a duplicate.
  const getIdentityKey = (entity: JsonObject): string => `${getEntityTypes(entity).join()} ${getEntityName(entity)}`;
  const jsonLdKeys = new Set([...jsonLdEntities].map(getIdentityKey));
  const uniqueEntities = candidates.filter(
    (entity) => jsonLdEntities.has(entity) || !jsonLdKeys.has(getIdentityKey(entity)),
  );
  const content = uniqueEntities.filter((entity) => hasType(CONTENT_TYPES, entity));
  if (content.length === 0) return uniqueEntities;
  const listItems = uniqueEntities.filter(
    (entity) => !hasType(SECONDARY_ENTITY_TYPES, entity) && !hasType(VENUE_TYPES, entity),
  );
  // A single article among other entities describes the list page itself.
  const nonArticles = listItems.filter((entity) => !hasType(ARTICLE_TYPES, entity));
  return nonArticles.length === listItems.length - 1 ? nonArticles : listItems;
}
