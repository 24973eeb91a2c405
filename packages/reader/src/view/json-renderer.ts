import type { Json } from '@trawl/contract/json';
import type { IdRegistry } from '../ids.ts';
import type { Cell, RecordSetModel } from '../model/page-model.ts';
import type { RecordSet } from '../page-view.ts';
import { formatJsonValue, isLeaf, parseJsonUrl } from '../records/json-values.ts';
import { escapeCell, escapeText } from './notation.ts';
import { createRecordSetView } from './record-set-view.ts';

/** Renders JSON values and record sets, and collects the sets that it has rendered. */
export class JsonRenderer {
  readonly sets: RecordSet[] = [];
  private readonly ids: IdRegistry;
  /** A longer URL is rendered as its id only. */
  private readonly maxUrlChars: number;

  constructor(ids: IdRegistry, maxUrlChars: number) {
    this.ids = ids;
    this.maxUrlChars = maxUrlChars;
  }

  /** Renders `value` on one line. A URL gets an id, so that the model need not copy it. */
  renderValue(value: Json): string {
    if (Array.isArray(value) && value.length > 0 && isLeaf(value))
      return value.map((item) => this.renderValue(item)).join(', ');
    const text = formatJsonValue(value);
    const url = parseJsonUrl(value);
    if (!url) return escapeText(text.replace(/\s*\n\s*/g, ' '));
    const id = this.ids.getIdForUrl(url, 'L');
    return `${text.length > this.maxUrlChars ? '' : escapeText(text)}[${id}]`;
  }

  renderSet({ set, isNested }: { set: RecordSetModel; isNested: boolean }): RecordSet {
    const renderCell = (cell: Cell | null): string =>
      cell ? escapeCell(this.renderValue(cell.value ?? cell.text)) : '';
    const view = createRecordSetView(
      set,
      set.records.map(({ cells }) => cells.map(renderCell).join(' | ')),
    );
    view.sampled ||= isNested;
    this.sets.push(view);
    return view;
  }
}
