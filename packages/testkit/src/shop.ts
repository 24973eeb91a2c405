import { type ModelHandler, createFinishCall, type MockModel, neverReply, startMockModel } from './mock-model.ts';
import { type Site, startSite } from './site.ts';
import { startStack, type TestStack } from './stack.ts';

export interface Shop {
  /** `/item?name=N` serves a product whose price is the length of N. */
  site: Site;
  model: MockModel;
  stack: TestStack;
  close(): Promise<void>;
}

/** Extracts the product from the page. Finishes unsatisfied for the name `missing` and never replies for `slow`. */
export const extractShopProduct: ModelHandler = (request) => {
  const [, name, price] = /Product: (.+) costs (\d+)/.exec(request.text) ?? [];
  if (name === 'slow') return neverReply(request);
  return createFinishCall({ name, price: Number(price) }, name !== 'missing');
};

/** Starts all services with a test site and a mock model, for SDK, CLI and MCP tests. */
export async function startShop(): Promise<Shop> {
  const site = await startSite({
    '/item': (_request, _response, url) => {
      const name = url.searchParams.get('name') ?? '';
      return `<title>Shop</title><p>Product: ${name.replaceAll('&', '&amp;')} costs ${name.length} euros.`;
    },
  });
  const model = await startMockModel(extractShopProduct);
  const stack = await startStack({ env: { ...model.env, TRAWL_ALLOW_PRIVATE: site.host } });
  return {
    site,
    model,
    stack,
    async close() {
      await stack.stop();
      await Promise.all([site.close(), model.close()]);
    },
  };
}
