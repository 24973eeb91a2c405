import { describe, expect, test } from '@jest/globals';
import { getRows, useReader } from '../helpers.ts';

const { read } = useReader();

describe('structured data', () => {
  test('is complete in the model, and rendered without values that the page text contains', async () => {
    const description = 'Cast iron, seasoned three times and ready for any hob.';
    const view = await read(`<meta property="og:title" content="Pan"><script type="application/ld+json">
      {"@context":"https://schema.org","@type":"Product","sku":"P-1","description":"${description}",
       "offers":{"@type":"Offer","price":39.5,"availability":"https://schema.org/InStock"},}</script>
      <p>${description}</p><p itemscope itemtype="https://schema.org/Review"><meta itemprop=score content=4></p>`);
    expect(view.text).toBe(
      `Product: sku=P-1; offers.price=39.5; .availability=InStock\nReview: score=4\nmeta: og:title=Pan\n${description}`,
    );
    expect(view.data).toMatchObject({
      jsonLd: [{ description }],
      microdata: [{ '@type': 'Review', score: '4' }],
      meta: { 'og:title': 'Pan' },
    });
  });

  test('converts arrays to record sets', async () => {
    const itemListElement = [1, 2, 3, 4].map((n) => ({ item: { name: `Concert ${n}` } }));
    const view = await read(
      `<script type="application/ld+json">${JSON.stringify({ '@type': 'ItemList', itemListElement })}</script><p>Tickets`,
    );
    expect(getRows(view.recordSets[0])).toEqual([1, 2, 3, 4].map((n) => ({ 'item.name': `Concert ${n}` })));
    expect(view.text).toContain('Concert 4');
  });

  test('includes labelled values', async () => {
    const { data } = await read(`<table><tr><th>Weight<td>2 kg<tr><th>Colour<td>Red</table><dl><dt>Made in<dd>Hull</dl>
      <div><p><b>Size:</b> 28 cm</p></div><p hidden>Size: 1 cm</p>`);
    expect(data.labelledValues.map(({ label, value }) => `${label}=${value}`)).toEqual([
      'Weight=2 kg',
      'Colour=Red',
      'Made in=Hull',
      'Size=28 cm',
    ]);
  });
});
