const ADJECTIVES = ['Copper', 'Compact', 'Classic', 'Nordic', 'Rustic', 'Modular', 'Travel', 'Studio'];
const NOUNS = ['kettle', 'lamp', 'backpack', 'skillet', 'blanket', 'speaker', 'planter', 'stool', 'grinder'];
/** The daily probability of each event, per product. */
const RATES = { price: 0.03, availability: 0.01, withdrawal: 0.004, launch: 0.004, outage: 0.05 };

export interface Product {
  sku: string;
  name: string;
  price: number;
  availability: string;
}

/** The state of the shop on one day. */
export interface ShopDay {
  products: Map<string, Product>;
  /** Withdrawn products whose URL is still in the sitemap. The others are no longer listed anywhere. */
  staleSkus: string[];
  /** The products whose page answers 503. */
  unavailableSkus: Set<string>;
  /** True if every request answers 503. */
  isDown: boolean;
  banner: string | undefined;
  isRedesigned: boolean;
}

/** Returns a seeded generator of numbers from 0 to 1. */
function createRandom(): () => number {
  let state = 48_271;
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}

/** Yields the baseline day and then `dayCount` more. */
export function* simulateShop(productCount: number, dayCount: number): Generator<ShopDay> {
  const getRandom = createRandom();
  // A small shop gets at least a few of each event.
  const occurs = (rate: number): boolean => getRandom() < Math.max(rate, 1 / productCount);
  const getRandomPrice = (): number => Math.floor(500 + getRandom() * 30_000) / 100;
  const products = new Map<string, Product>();
  const staleSkus: string[] = [];
  let launchCount = 0;

  function launchProduct(): void {
    const index = launchCount++;
    const sku = `TW-${10_000 + index}`;
    const name = `${ADJECTIVES[index % ADJECTIVES.length]} ${NOUNS[index % NOUNS.length]} M${index}`;
    products.set(sku, {
      sku,
      name,
      price: getRandomPrice(),
      availability: getRandom() < 0.8 ? 'In stock' : 'Sold out',
    });
  }

  function advanceDay(): void {
    for (const product of Array.from(products.values())) {
      const { sku, price, availability } = product;
      products.set(sku, {
        ...product,
        price: occurs(RATES.price) ? getRandomPrice() : price,
        availability: occurs(RATES.availability)
          ? availability === 'In stock'
            ? 'Sold out'
            : 'In stock'
          : availability,
      });
      if (occurs(RATES.withdrawal) && products.delete(sku) && getRandom() < 0.5) staleSkus.push(sku);
      if (occurs(RATES.launch)) launchProduct();
    }
  }

  while (launchCount < productCount) launchProduct();
  for (let day = 0; day <= dayCount; day++) {
    if (day > 0) advanceDay();
    yield {
      products: new Map(products),
      staleSkus: [...staleSkus],
      unavailableSkus: new Set(day % 10 === 3 ? products.keys().filter(() => occurs(RATES.outage)) : []),
      isDown: day === Math.round(dayCount * 0.8),
      banner: day % 7 === 2 || day % 7 === 4 ? `Sale: ${10 + day}% off orders over $${50 + day}.00` : undefined,
      isRedesigned: day > dayCount / 2,
    };
  }
}
