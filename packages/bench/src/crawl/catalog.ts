import type { JsonObject } from '@trawl/contract/json';

export interface Product {
  name: string;
  brand: string;
  sku: string;
  price: number;
  availability: string;
}

/** What a product's page shows, and what the site's script fetches. */
export interface ProductPage extends Product {
  index: number;
  paragraphs: string[];
  specifications: [label: string, value: string][];
  reviews: { author: string; stars: number; text: string }[];
  related: (Product & { index: number })[];
}

const WORDS =
  `amber basin canvas cedar copper cotton drawer enamel flint frame glaze handle hinge iron jute kettle ladle
  lantern linen maple marble mortar oak pewter pitcher rattan saddle shelf skillet slate spindle stool teak timber tray
  velvet walnut wicker wool zinc`.split(/\s+/);
const BRANDS = ['Northfield', 'Harbor Works', 'Aldous', 'Kiln House', 'Meridian', 'Oakum', 'Tallow Lane'];
const AVAILABILITIES = ['In stock', 'Low stock', 'Out of stock'];
const SPECIFICATION_LABELS = ['Material', 'Finish', 'Care', 'Origin', 'Packaging', 'Warranty', 'Assembly', 'Style'];

export const PRODUCT_SCHEMA: JsonObject = {
  type: 'object',
  properties: {
    name: { type: 'string' },
    brand: { type: 'string' },
    sku: { type: 'string' },
    price: { type: 'number' },
    availability: { type: 'string' },
  },
  required: ['name', 'brand', 'sku', 'price', 'availability'],
};

/** Returns a seeded generator of integers below its argument. */
function createRandom(seed: number): (limit: number) => number {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return (limit) => ((state = Math.imul(state, 1_664_525) + 1_013_904_223) >>> 12) % limit;
}

export function generateText(seed: number, wordCount: number): string {
  const random = createRandom(seed);
  const text = Array.from({ length: wordCount }, () => WORDS[random(WORDS.length)]).join(' ');
  return text.replace(/^./, (letter) => letter.toUpperCase());
}

export function getProduct(index: number): Product {
  const random = createRandom(index);
  return {
    name: generateText(index, 3 + random(3)),
    brand: BRANDS[random(BRANDS.length)] ?? '',
    sku: `HG-${100_000 + index}`,
    price: (499 + random(40_000)) / 100,
    availability: AVAILABILITIES[random(AVAILABILITIES.length)] ?? '',
  };
}

export function getProductPage(index: number): ProductPage {
  const random = createRandom(index);
  const createText = (minWords: number): string => generateText(random(1e6), minWords + random(minWords));
  return {
    ...getProduct(index),
    index,
    paragraphs: Array.from({ length: 3 + random(3) }, () => `${createText(40)}.`),
    specifications: SPECIFICATION_LABELS.map((label) => [label, createText(2)]),
    reviews: Array.from({ length: 6 + random(5) }, () => ({
      author: createText(1),
      stars: 1 + random(5),
      text: `${createText(25)}.`,
    })),
    related: Array.from({ length: 20 }, () => random(1e5)).map((other) => ({ ...getProduct(other), index: other })),
  };
}
