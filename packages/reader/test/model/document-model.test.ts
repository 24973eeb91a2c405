import { expect, test } from '@jest/globals';
import { createIdRegistry } from '../../src/ids.ts';
import { buildDocumentModel } from '../../src/model/document-model.ts';
import { unpackTree } from '../../src/model/packed-tree.ts';
import { getPageText } from '../../src/model/page-text.ts';
import { getSectionTexts } from './section-texts.ts';

test('a document has the text, sections and links of its blocks', () => {
  const model = buildDocumentModel(
    { url: 'https://shop.example/a', title: 'a', lang: null },
    [
      { kind: 'text', text: 'Intro\n## Care\nRinse  well' },
      { kind: 'heading', text: 'Prices' },
      { kind: 'row', cells: ['Rope', '9'] },
      { kind: 'link', url: 'https://shop.example/b' },
    ],
    createIdRegistry(),
  );
  const tree = unpackTree(model.tree);
  expect(getPageText(tree)).toBe('Intro\nCare\nRinse  well\nPrices\nRope\t9\nhttps://shop.example/b');
  expect(getSectionTexts(tree, model.sections)[0]).toEqual({ heading: 'Care', text: 'Rinse  well' });
  expect(model.targets).toMatchObject([{ id: 'L1', url: 'https://shop.example/b' }]);
});
