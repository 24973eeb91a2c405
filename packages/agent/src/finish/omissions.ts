import type { Warning } from '@trawl/contract/jobs';
import { isJsonObject, type JsonObject } from '@trawl/contract/json';
import { mapJson } from '@trawl/contract/map-json';
import type { Omission } from '@trawl/extract/coverage/omission';

/** Returns false if `schema` has a `maxItems` or `maxLength` that explains `omission`. */
export function isAvoidable({ unit, copiedCount }: Omission, schema: JsonObject): boolean {
  let isLimited = false;
  mapJson(schema, (node) => {
    // An average word has about six characters, and a text is rarely truncated to less than half of `maxLength`.
    if (isJsonObject(node))
      isLimited ||= unit === 'rows' ? node.maxItems === copiedCount : Number(node.maxLength) <= copiedCount * 12;
    return undefined;
  });
  return !isLimited;
}

/** Describes `omission` to the model. */
export function describeOmission({ path, unit, copiedCount, sourceCount, setId }: Omission): string {
  const rowsFix = setId ? `Use collect on ${setId}.` : 'Use collect with examples, or read every part.';
  const fix = unit === 'rows' ? rowsFix : 'Cite it with $text.';
  return `result${path} has ${copiedCount} of the ${sourceCount} ${unit} of its source. ${fix}`;
}

export function createOmissionWarning({ path, unit, copiedCount, sourceCount }: Omission): Warning {
  return {
    code: 'shorter_than_source',
    path,
    message: `The model copied ${copiedCount} of the ${sourceCount} ${unit} of the source.`,
  };
}
