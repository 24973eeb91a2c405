import { expect, test } from '@jest/globals';
import { getEntityTypes, listEntities } from '../../src/model/entities.ts';

test('listEntities unwraps nested graphs and main entities, and removes exact duplicates', () => {
  const product = { '@type': 'Product', name: 'Lamp' };
  const page = { '@type': 'WebPage', mainEntity: product };
  const review = { '@type': 'Review' };
  const entities = listEntities({
    jsonLd: [{ '@graph': [{ '@graph': page }, 'text'] }],
    microdata: [{ ...product }, review],
  });
  expect(entities).toEqual([
    { properties: page, source: 'jsonLd', isMainEntity: false },
    { properties: product, source: 'jsonLd', isMainEntity: true },
    { properties: review, source: 'microdata', isMainEntity: false },
  ]);
  expect(entities[1]?.properties).toBe(product);
});

test('getEntityTypes removes the vocabulary URL', () => {
  expect(getEntityTypes({ '@type': ['https://schema.org/Book', 'Product', 3] })).toEqual(['Book', 'Product']);
});
