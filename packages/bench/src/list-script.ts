import { type ModelHandler, createToolCall, createFinishCall } from '@trawl/testkit/mock-model';

const RECORD_SET_HEADER = /^\[(R\d+) \d+ records: (.*)\]$/m;
const ITEM_PROPERTIES = /"items":\{"type":"object".*?"required":(\[.*?\])/;

/**
 * Returns a model script that collects the first record set in the request into `items`. With `waitsForReport`, it
 * calls `finish` after reading the `collect` result; otherwise it sends `collect` and `finish` in one reply.
 */
export function createListScript({ waitsForReport = false } = {}): ModelHandler {
  return ({ text }) => {
    const collectedSetId = /collect (R\d+) →/.exec(text)?.[1];
    if (collectedSetId) return createFinishCall({ items: { $rows: collectedSetId } }, text.includes('; complete:'));
    const [, set, fieldList = ''] = RECORD_SET_HEADER.exec(text) ?? [];
    if (!set) return createFinishCall({}, false);

    const availableFields = fieldList
      .split(' | ')
      .map((field) => ({ name: field.replace(/=.*/, ''), hasUrl: field.endsWith('+url') }));
    const findFieldName = (property: string): string | undefined =>
      (
        availableFields.find(({ name }) => name.toLowerCase() === property) ??
        availableFields.find(({ hasUrl }) => hasUrl)
      )?.name;
    const properties = JSON.parse(ITEM_PROPERTIES.exec(text)?.[1] ?? '[]') as string[];
    const collectCall = createToolCall('collect', {
      set,
      fields: Object.fromEntries(properties.map((property) => [property, findFieldName(property)])),
    });
    return waitsForReport ? collectCall : [collectCall, createFinishCall({ items: { $rows: set } })];
  };
}
