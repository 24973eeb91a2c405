import { appendPointerKey } from '@trawl/contract/pointer';
import { setAtPath } from '@trawl/extract/mapping/assemble-row';
import type { CollectedRows } from '@trawl/extract/mapping/collect-rows';
import type { CompiledMapping } from '@trawl/extract/mapping/compile-mapping';
import type { AgentContext } from '../context.ts';

/** A conversion or validation error of one row. Failures are grouped by `reason`. */
export interface RowFailure {
  reason: string;
  /** The text of the cell that failed to convert. */
  text?: string;
}

/** Ajv's list of errors grows quadratically under a `$ref`. */
const VALIDATION_BATCH_ROWS = 1000;

/** Returns, by row index, the rows that have an ambiguous value or violate the schema. */
export async function findRowFailures(
  { rows, ambiguousCells }: CollectedRows,
  mapping: CompiledMapping,
  results: AgentContext['results'],
): Promise<Map<number, RowFailure>> {
  const failures = new Map<number, RowFailure>();
  for (const { rowIndex, columnName, text, reason, suggestedFix } of ambiguousCells) {
    if (!failures.has(rowIndex)) failures.set(rowIndex, { reason: `${columnName} ${reason} (${suggestedFix})`, text });
  }

  // Validate the rows at their path in an otherwise empty result, so that every applicable schema keyword is checked.
  const prefix = mapping.arrayPath.reduce((path, { key, schemaNode }, depth) => {
    const isOuterArray = schemaNode.type === 'array' && depth < mapping.arrayPath.length - 1;
    return appendPointerKey(path, key) + (isOuterArray ? '/0' : '');
  }, '');
  for (let batchStart = 0; batchStart < rows.length; batchStart += VALIDATION_BATCH_ROWS) {
    const batch = rows.slice(batchStart, batchStart + VALIDATION_BATCH_ROWS).map((row) => row.value);
    for (const { instancePath, message, params } of await results.validateValue(
      setAtPath({}, mapping.arrayPath, batch),
    )) {
      if (!instancePath.startsWith(`${prefix}/`)) continue;
      const [batchIndex, ...path] = instancePath.slice(prefix.length + 1).split('/');
      const index = batchStart + Number(batchIndex);
      const allowedValuesText = params.allowedValues ? ` ${JSON.stringify(params.allowedValues).slice(0, 200)}` : '';
      if (!failures.has(index))
        failures.set(index, { reason: `${path.join('.') || 'the row'} ${message}${allowedValuesText}` });
    }
  }
  return failures;
}
