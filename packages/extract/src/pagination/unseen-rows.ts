import { SPONSORED_LABEL_PATTERNS } from '@trawl/lexicon/pagination';
import { buildAlternation } from '@trawl/lexicon/terms';
import type { Cell, Field } from '@trawl/reader/page-view';
import type { SourceRecord } from './record-accumulator.ts';

/** Rows whose text in one field differs from that of all rows sent to the model. */
export interface UnseenRowGroup {
  fieldName: string;
  records: SourceRecord[];
}

export const SPONSORED_LABEL = new RegExp(`^\\W?${buildAlternation(SPONSORED_LABEL_PATTERNS)}\\W?$`, 'iu');
/** A field that most later rows have is a change of template, which the empty-column warnings cover. */
const MAX_UNSEEN_RATIO = 0.5;

/**
 * Finds the `keptRecords` that have a field which no initial record has, or the first advertisement label of a field.
 * `records` is the list before filtering.
 */
export function findUnseenRows(
  records: SourceRecord[],
  keptRecords: SourceRecord[],
  fields: Field[],
): UnseenRowGroup[] {
  const initialRecords = records.filter(({ isInitial }) => isInitial);
  const laterRecords = keptRecords.filter(({ isInitial }) => !isInitial);
  const hasText = (cell: Cell | null | undefined): boolean => Boolean(cell?.text) && cell?.text !== cell?.url;
  const isSponsored = (cell: Cell | null | undefined): boolean => SPONSORED_LABEL.test(cell?.text ?? '');
  return fields.flatMap(({ name, key }, fieldIndex) => {
    const isUnseen = [hasText, isSponsored].find((predicate) =>
      initialRecords.every(({ cells }) => !predicate(cells[fieldIndex])),
    );
    const unseenRecords = isUnseen ? laterRecords.filter(({ cells }) => isUnseen(cells[fieldIndex])) : [];
    const isMinority = unseenRecords.length > 0 && unseenRecords.length <= keptRecords.length * MAX_UNSEEN_RATIO;
    return isMinority && key !== '@section' ? { fieldName: name, records: unseenRecords } : [];
  });
}
