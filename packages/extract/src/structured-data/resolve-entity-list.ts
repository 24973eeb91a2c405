import type { JsonObject } from '@trawl/contract/json';
import { getEntityTypes } from '@trawl/reader/model/entities';
import type { PageView } from '@trawl/reader/page-view';
import { findMoreRowsIndicator } from '../pagination/completeness.ts';
import { describeIndicator } from '../pagination/describe-status.ts';
import { findNextPageCandidates } from '../pagination/next-page-candidates.ts';
import { createInitialPosition } from '../pagination/page-position.ts';
import { getEntityProperties } from './entity-properties.ts';
import { type ArrayField, assertRequestedList } from './list-relevance.ts';
import { classifyEntities } from './main-entities.ts';
import { findProperties, RANK } from './page-properties.ts';
import { createPageScope, createScope, type PropertyScope } from './property-scope.ts';
import { UnresolvedFieldError } from './unresolved-field-error.ts';
import { isZeroPrice, statesFreeOfCharge } from './verify-product.ts';

/** Returns one scope per list item, from several entities on one page or from several pages with one main entity each. */
export function resolveEntityList(views: PageView[], { path, array }: ArrayField): PropertyScope[] | undefined {
  const hasSeveralPages = views.length > 1;
  const pages = views.map((view) => ({ view, entities: findListEntities(view, hasSeveralPages) }));
  const items = pages.flatMap(({ view, entities }) => {
    if (entities) {
      const isFree = statesFreeOfCharge(view);
      return entities.map((entity) => {
        const properties = getEntityProperties(entity, RANK.mainEntity);
        const isProduct = getEntityTypes(entity).includes('Product');
        return createScope(
          view,
          properties.filter(({ label, cell }) => isFree || !isProduct || !isZeroPrice(label, cell.text)),
        );
      });
    }
    return hasSeveralPages ? [createPageScope(view)] : [];
  });
  const { propertyNames } = array.getItems();
  const hasProperty = (item: PropertyScope, name: string): boolean => findProperties(item.properties, name).length > 0;
  if (items.length === 0 || !items.every((item) => propertyNames.some((name) => hasProperty(item, name)))) {
    return undefined;
  }

  const matchedProperties = propertyNames.filter((name) => items.some((item) => hasProperty(item, name)));
  for (const { view, entities } of pages) {
    if (!entities) continue;
    assertRequestedList(view, { path, array }, matchedProperties, entities.flatMap(getEntityTypes));
    const indicator = describeMoreRows(view);
    if (indicator !== undefined) {
      const reason = `the list goes on ("${indicator}"), under other names than the schema's`;
      throw new UnresolvedFieldError([path.join('.')], reason);
    }
  }
  return items;
}

/** Returns the item entities of a list page, or undefined if `view` is not one. */
function findListEntities(view: PageView, hasSeveralPages: boolean): JsonObject[] | undefined {
  const { mainEntities, itemEntities } = classifyEntities(view);
  const isDetailPage = hasSeveralPages && mainEntities.length <= 1;
  return !isDetailPage && itemEntities.length > 1 ? itemEntities : undefined;
}

/** Describes a next-page control or another indicator that the main list of `view` continues. */
function describeMoreRows(view: PageView): string | undefined {
  const [set] = view.recordSets;
  if (!set) return undefined;
  const position = createInitialPosition(view, set);
  const [candidate] = findNextPageCandidates(position);
  if (candidate) return candidate.label;
  const indicator = findMoreRowsIndicator(position);
  return indicator && describeIndicator(indicator);
}
