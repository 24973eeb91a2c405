import type { PageRecord } from '@trawl/reader/page-view';
import { matchesExample } from '../locators/example-values.ts';
import type { ListField } from '../locators/list-locator.ts';
import { containsNode, findNode, type LocatedRecordSet } from '../pagination/list-surroundings.ts';

/**
 * Returns the records outside the innermost element that contains all examples. Consecutive examples do not show where
 * the list ends, so they exclude nothing. `set` has a field for each of `fields`.
 */
export function findRecordsOutsideExamples({ view, set }: LocatedRecordSet, fields: ListField[]): PageRecord[] {
  const columns = fields
    .filter(({ type, isArray }) => type === 'text' && !isArray)
    .map(({ name, values }) => ({ values, fieldIndex: set.fields.findIndex((field) => field.name === name) }));
  const exampleIndexes = [...(columns[0]?.values.keys() ?? [])].map((exampleIndex) =>
    set.records.findIndex(({ cells }) =>
      columns.every(({ values, fieldIndex }) => {
        const example = values[exampleIndex];
        const text = cells[fieldIndex]?.text ?? '';
        return typeof example !== 'string' || matchesExample(text, example, { type: 'text', locale: null });
      }),
    ),
  );
  const [firstIndex, lastIndex] = [Math.min(...exampleIndexes), Math.max(...exampleIndexes)];
  if (firstIndex < 0 || lastIndex - firstIndex < exampleIndexes.length) return [];
  const [first, last] = [firstIndex, lastIndex].map((index) => findNode(view, set.records[index]?.nodeIndexes?.[0]));
  const container = first?.closest((ancestor) => containsNode(ancestor, last));
  if (!container) return [];
  return set.records.filter(({ nodeIndexes }) => !containsNode(container, findNode(view, nodeIndexes?.[0])));
}
