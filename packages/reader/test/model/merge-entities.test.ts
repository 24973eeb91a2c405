import { expect, test } from '@jest/globals';
import { getCells, repeatHtml, useReader } from '../helpers.ts';

const { read } = useReader();

test('entities in both JSON-LD and microdata are merged', async () => {
  const jsonLdProducts = [1, 2, 3, 4].map((n) => ({ '@type': 'Product', name: `Lamp ${n}`, offers: { price: n } }));
  const buildMicrodata = (n: number) =>
    `<div itemscope itemtype="https://schema.org/Product"><b itemprop="name">Lamp ${n}</b><meta itemprop="sku" content="s${n}"></div>`;
  const view = await read(
    `<script type="application/ld+json">${JSON.stringify(jsonLdProducts)}</script>${repeatHtml(5, buildMicrodata)}`,
  );
  const set = view.recordSets.find(({ kind }) => kind === 'json');
  expect(getCells(set, 'sku').map((cell) => cell?.text)).toEqual(['s1', 's2', 's3', 's4', 's5']);
  expect(getCells(set, 'offers.price').map((cell) => cell?.text)).toEqual(['1', '2', '3', '4', undefined]);
});
