import { createSchemaNode } from '@trawl/schema/schema-node';
import { decompressPage } from './example-pages.ts';
import { induceField } from './induce-field.ts';
import { getNodeKey, hashText, listBlocks, listTextNodes } from './page-blocks.ts';
import type { PlanExample, Template } from './plan.ts';
import { getSchemaAtPointer, listFieldPointers } from './result-values.ts';
import { isFilteringTask, isSelectiveTask, type PlanTask } from './task-conditions.ts';

const MIN_EXAMPLES = 2;
const MAX_STATIC_TEXTS = 1000;

/** Induces the fields of a template from all of its `examples`. */
export function induceTemplate(
  { steps, lists, examples }: Pick<Template, 'steps' | 'lists' | 'examples'>,
  task: PlanTask,
): Template {
  const root = createSchemaNode(task.schema);
  const listPointers = lists.map(({ pointer }) => pointer);
  const hasPages = examples.every(({ pages }) => pages.length > 0);
  // A list is checked row by row, which also shows that the page has the example's layout.
  const options = {
    isSelective: isSelectiveTask(task),
    isFiltering: isFilteringTask(task),
    minExampleCount: lists.length > 0 ? 1 : MIN_EXAMPLES,
  };
  const fields = listFieldPointers([...listPointers, ...examples.flatMap(({ values }) => Object.keys(values))], root)
    .filter((pointer) => hasPages && !listPointers.includes(pointer))
    .map((pointer) => induceField(examples, { ...options, pointer, schemaNode: getSchemaAtPointer(root, pointer) }));
  const pages = fields.some(({ absence }) => absence)
    ? examples.flatMap((example) => example.pages.map(decompressPage))
    : [];
  const blockSignatures = [...new Set(pages.flatMap((page) => listBlocks(page).map(({ signature }) => signature)))];
  return { steps, lists, examples, fields, blockSignatures, staticTexts: findStaticTexts(examples) };
}

function findStaticTexts(examples: PlanExample[]): string[] {
  if (examples.length < MIN_EXAMPLES) return [];
  const keySets = examples.map(
    ({ pages }) =>
      new Set(pages.map(decompressPage).flatMap((page) => listTextNodes(page).map((node) => getNodeKey(page, node)))),
  );
  const commonKeys = keySets.reduce((sharedKeys, keys) => sharedKeys.intersection(keys));
  return [...commonKeys]
    .filter((key) => /\p{L}/u.test(key))
    .slice(0, MAX_STATIC_TEXTS)
    .map(hashText);
}
