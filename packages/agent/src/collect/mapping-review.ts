import type { Json } from '@trawl/contract/json';
import type { ConvertedRow } from '@trawl/extract/mapping/assemble-row';
import type { OutputColumn } from '@trawl/extract/mapping/compile-mapping';
import type { CachedList } from './list-cache.ts';
import type { CollectOutcome } from './outcome.ts';
import { MAX_EXAMPLES, quoteTexts } from './warnings.ts';

/** A finding that the model must see before the rows are used. */
export interface ReviewNote {
  message: string;
  /** What the model can do about it. */
  hint?: string;
  /** If set, `message` becomes a job warning with this code when the rows are used. */
  warningCode?: string;
}

const MAX_LISTED_LABELS = 10;
const SAMPLE_END_CHARS = 100;

export function getRowValue({ cells }: ConvertedRow, output: OutputColumn): Json {
  const conversion = cells.get(output)?.conversion;
  return conversion?.kind === 'value' ? conversion.value : null;
}

/** A limit that was reached does not depend on further rows. */
export function reviewOmittedTexts({ omittedTexts }: CachedList, { status }: CollectOutcome): ReviewNote[] {
  if (omittedTexts.size === 0 || status.reason.code === 'limit_reached') return [];
  const samples = quoteTexts([...omittedTexts].slice(0, MAX_EXAMPLES));
  return [
    {
      message: `Text near the rows was left out (${omittedTexts.size} blocks) and may be items, such as ${samples}.`,
      hint: 'If so, collect with examples that include one of them.',
      warningCode: 'possibly_incomplete',
    },
  ];
}

export function reviewParts({ parts }: CachedList): ReviewNote[] {
  if (!parts) return [];
  const { emptyLabels, repeatedLabels, incompleteReason, addedListLabels } = parts;
  const listLabels = (labels: string[]): string => quoteTexts(labels.slice(0, MAX_LISTED_LABELS));
  const messages = [
    incompleteReason && `The list of pages may be incomplete: ${incompleteReason}.`,
    emptyLabels.length > 0 &&
      `${emptyLabels.length} pages, tabs or options have no such rows: ${listLabels(emptyLabels)}.`,
    repeatedLabels.length > 0 &&
      `${repeatedLabels.length} pages, tabs or options only repeated earlier rows: ${listLabels(repeatedLabels)}.`,
  ];
  const notes = messages.flatMap((message): ReviewNote | [] =>
    message ? { message, warningCode: 'possibly_incomplete' } : [],
  );
  if (addedListLabels.size > 0)
    notes.push({
      message: `Some pages have further lists with these fields, which are included: ${listLabels([...addedListLabels])}.`,
      hint: 'If one is not part of the list, exclude it with where on the field source_list.',
    });
  return notes;
}

/** Reports the detail values on which locators disagree, and shows sample values of the columns in `unseenOutputs`. */
export function reviewDetails({ convertedRows, mapping }: CollectOutcome, unseenOutputs: OutputColumn[]): ReviewNote[] {
  return mapping.outputs.flatMap((output) => {
    const getUrls = (rows: ConvertedRow[]): string[] =>
      rows.slice(0, MAX_EXAMPLES).map(({ cells }) => cells.get(output)?.source.url ?? '');
    const uncertainRows = convertedRows.filter(({ cells }) => cells.get(output)?.source.isUncertain);
    const uncertainty = {
      message: `${output.name} is uncertain on ${uncertainRows.length} detail pages, whose markup differs from the example's, such as ${getUrls(uncertainRows).join(' ')}.`,
      hint: 'Open one and add it to detail_examples.',
      warningCode: 'uncertain_values',
    };
    return [
      ...(unseenOutputs.includes(output) ? [describeSamples(output, convertedRows)] : []),
      ...(uncertainRows.length > 0 ? [uncertainty] : []),
    ];
  });
}

/** The shortest and the longest value are the most likely to be cut off or to run into other text. */
function describeSamples(output: OutputColumn, rows: ConvertedRow[]): ReviewNote {
  const samples = rows.flatMap((row, index) => {
    const value = getRowValue(row, output);
    return value === null ? [] : { rowNumber: index + 1, json: JSON.stringify(value) };
  });
  const byLength = samples.toSorted((a, b) => a.json.length - b.json.length);
  const lines = [...new Set([samples[0], byLength[0], byLength.at(-1)])].flatMap((sample) => {
    if (!sample) return [];
    const { rowNumber, json } = sample;
    const text =
      json.length > 2 * SAMPLE_END_CHARS
        ? `${json.slice(0, SAMPLE_END_CHARS)} … ${json.slice(-SAMPLE_END_CHARS)}`
        : json;
    return `row ${rowNumber}: ${text.toWellFormed()}`;
  });
  return { message: [`${output.name} is on ${samples.length} of ${rows.length} detail pages`, ...lines].join('; ') };
}
