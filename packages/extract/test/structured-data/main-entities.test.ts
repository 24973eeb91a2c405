import { expect, test } from '@jest/globals';
import { classifyEntities } from '../../src/structured-data/main-entities.ts';
import { createView } from '../fixtures.ts';

const createProduct = (name) => ({ '@type': 'Product', name });
const [KETTLE, TEAPOT] = [createProduct('Kettle'), createProduct('Teapot')];

test('the main entity is selected by the first content heading of the model, not by the rendered text', () => {
  const heading = { level: 1, nodeIndex: 0, endIndex: 0, isLink: false };
  const page = createView('# Teapot', {
    sections: [
      { ...heading, heading: 'Teapot', isContent: false },
      { ...heading, heading: 'Copper kettle', isContent: true },
    ],
    data: { jsonLd: [{ '@graph': [TEAPOT, KETTLE, { '@type': 'Store', name: 'Shop' }] }] },
  });
  expect(classifyEntities(page).mainEntities).toEqual([KETTLE]);
});

test('an item that is in both JSON-LD and microdata is listed once', () => {
  const page = createView('', { data: { jsonLd: [KETTLE], microdata: [{ ...KETTLE, sku: '1' }, TEAPOT] } });
  expect(classifyEntities(page).itemEntities).toEqual([KETTLE, TEAPOT]);
});
