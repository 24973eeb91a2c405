import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { createRecordAccumulator } from '../../src/pagination/record-accumulator.ts';
import { PROPERTY_TEST_OPTIONS } from '../fixtures.ts';

const PAGE = { url: 'https://shop.example/' };
const createRecordSet = (records, keys = ['name']) => ({ fields: keys.map((key) => ({ name: key, key })), records });
const createRecord = (text, backendNodeId, offset) => ({ cells: [{ text }], backendNodeId, offset });
const getTexts = (accumulator) => accumulator.records.map(({ cells }) => cells[0].text);
/** Uses only three distinct texts, so that equal rows are frequent. */
const textsArbitrary = fc.array(fc.constantFrom('a', 'b', 'c'), { minLength: 8, maxLength: 60 });
const stridesArbitrary = fc.array(fc.integer({ min: 1, max: 7 }), { minLength: 60, maxLength: 60 });

test('a virtualized list is reconstructed for every element recycling strategy', async () => {
  const nodeIdStrategies = {
    kept: (row) => row,
    pooled: (row) => row % 8,
    inOrder: (row, startIndex) => row - startIndex,
    fresh: (row, startIndex) => startIndex * 100 + row,
  };
  await fc.assert(
    fc.property(
      textsArbitrary,
      stridesArbitrary,
      fc.constantFrom(...Object.keys(nodeIdStrategies)),
      (texts, strides, recycling) => {
        const createWindow = (startIndex) =>
          createRecordSet(
            texts
              .slice(startIndex, startIndex + 8)
              .map((text, index) =>
                createRecord(
                  text,
                  nodeIdStrategies[recycling](startIndex + index, startIndex),
                  (startIndex + index) * 30,
                ),
              )
              .sort((a, b) => a.backendNodeId - b.backendNodeId),
          );
        const strideIterator = strides.values();
        const accumulator = createRecordAccumulator();
        accumulator.addPage(PAGE, createWindow(0));
        for (let startIndex = 0; startIndex + 8 < texts.length;) {
          startIndex = Math.min(startIndex + strideIterator.next().value, texts.length - 8);
          expect(accumulator.mergeSnapshot(PAGE, createWindow(startIndex), 'scroll')).toBe('rows_added');
        }
        expect(getTexts(accumulator)).toEqual(texts);
      },
    ),
    PROPERTY_TEST_OPTIONS,
  );
});

test('rows that leave the DOM and return as overscan are collected once', async () => {
  const overscanArbitrary = fc.array(fc.tuple(fc.nat(3), fc.nat(15), fc.nat(3)), { minLength: 1, maxLength: 20 });
  await fc.assert(
    fc.property(textsArbitrary, overscanArbitrary, (texts, overscans) => {
      const createWindow = (from, to) =>
        createRecordSet(texts.map((text, row) => createRecord(text, row, row * 30)).slice(Math.max(0, from), to));
      const accumulator = createRecordAccumulator();
      accumulator.addPage(PAGE, createWindow(0, 5));
      let [scrollRow, endRow] = [0, 5];
      for (const [rowsBefore, rowsAfter, stride] of overscans) {
        scrollRow = Math.min(scrollRow + stride, texts.length - 5);
        endRow = Math.max(endRow, scrollRow + 5 + rowsAfter);
        accumulator.mergeSnapshot(PAGE, createWindow(scrollRow - rowsBefore, scrollRow + 5 + rowsAfter), 'scroll');
      }
      expect(getTexts(accumulator)).toEqual(texts.slice(0, endRow));
    }),
    PROPERTY_TEST_OPTIONS,
  );
});

test('an appending list is reconstructed despite re-rendering and layout shifts', async () => {
  await fc.assert(
    fc.property(
      textsArbitrary,
      stridesArbitrary,
      fc.boolean(),
      fc.boolean(),
      fc.constantFrom('scroll', 'click'),
      (texts, strides, isRerendered, hasLayoutShift, trigger) => {
        const createPrefix = (count) =>
          createRecordSet(
            texts
              .slice(0, count)
              .map((text, index) =>
                createRecord(
                  text,
                  isRerendered ? count * 100 + index : index,
                  index * 30 + (hasLayoutShift ? count : 0),
                ),
              ),
          );
        const accumulator = createRecordAccumulator();
        const strideIterator = strides.values();
        accumulator.addPage(PAGE, createPrefix(3));
        for (let count = 3; count < texts.length;)
          accumulator.mergeSnapshot(PAGE, createPrefix((count += strideIterator.next().value)), trigger);
        expect(getTexts(accumulator)).toEqual(texts);
      },
    ),
    PROPERTY_TEST_OPTIONS,
  );
});

test('a scroll that skips rows is detected', () => {
  const createWindow = (startIndex) =>
    createRecordSet(
      [0, 1, 2].map((index) => createRecord(`row ${startIndex + index}`, index, (startIndex + index) * 30)),
    );
  const accumulator = createRecordAccumulator();
  accumulator.addPage(PAGE, createWindow(0));
  expect(accumulator.mergeSnapshot(PAGE, createWindow(3), 'scroll')).toBe('rows_added');
  expect(accumulator.mergeSnapshot(PAGE, createWindow(7), 'scroll')).toBe('rows_skipped');
});

test('a row whose text changes at the same offset is not duplicated', () => {
  const accumulator = createRecordAccumulator();
  accumulator.addPage(PAGE, createRecordSet([createRecord('1.10', 1, 0), createRecord('2.20', 2, 30)]));
  expect(
    accumulator.mergeSnapshot(
      PAGE,
      createRecordSet([createRecord('1.15', 1, 0), createRecord('2.20', 2, 30)]),
      'scroll',
    ),
  ).toBe('unchanged');
  expect(getTexts(accumulator)).toEqual(['1.15', '2.20']);
});

test('fields are matched by key when a later page reorders or adds fields', () => {
  const accumulator = createRecordAccumulator();
  accumulator.addPage(PAGE, createRecordSet([{ cells: [{ text: 'Kettle' }, { text: '49' }] }], ['name', 'price']));
  accumulator.addPage(
    PAGE,
    createRecordSet([{ cells: [{ text: 'New' }, { text: '12' }, { text: 'Cup' }] }], ['badge', 'price', 'name']),
  );
  expect(accumulator.fields.map(({ name }) => name)).toEqual(['name', 'price', 'badge']);
  expect(accumulator.records[1].cells).toEqual([{ text: 'Cup' }, { text: '12' }, { text: 'New' }]);
});
