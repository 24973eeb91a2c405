import type { Json } from '@trawl/contract/json';
import type { PackedTree } from './packed-tree.ts';

/** A parsed page or document. Plain JSON data, so it can be serialized and remains valid after its tab is closed. */
export interface PageModel {
  /** The URL after redirects. */
  url: string;
  /** From `<link rel=canonical>`. */
  canonicalUrl?: string | undefined;
  title: string;
  /** The language that the page declares, as a BCP 47 tag. */
  lang: string | null;
  /** The element tree. Every `nodeIndex` in the model is an index into `unpackTree(tree).nodes`. */
  tree: PackedTree;
  /** One for each heading that is not hidden, in document order. */
  sections: Section[];
  /** Sorted by descending likelihood of being the main list. */
  recordSets: RecordSetModel[];
  data: StructuredData;
  /** Every link, image and control, including hidden ones and those in boilerplate, in document order. */
  targets: Target[];
}

export interface Section {
  heading: string;
  /** 1 to 6. */
  level: number;
  /** The heading element. */
  nodeIndex: number;
  /** The exclusive end, with subsections: the next heading of its `level` or lower, or the end of its container. */
  endIndex: number;
  /** True if the heading ends with a link, as a site logo does. */
  isLink: boolean;
  /** False for a heading in boilerplate, in a row, or for screen readers only. */
  isContent: boolean;
}

export interface RecordSetModel {
  id: string;
  kind: 'table' | 'cards' | 'list' | 'json' | 'csv';
  /** The nearest caption or heading. */
  label: string;
  /** Stable for the same list across pages and scrolls. */
  signature: string;
  /** The element at which the set starts. Undefined for JSON and CSV. */
  nodeIndex?: number;
  /** True if the records are the messages of a comment thread. */
  isThread?: boolean;
  /** True if the records are from the data of the page's scripts, which the page may never show. */
  isScriptData?: boolean;
  /** The number of hidden elements that are structurally similar to the records. */
  hiddenRowCount?: number;
  /** Set if the records are the stacked column groups of the table with this id. */
  sourceTableId?: string;
  fields: Field[];
  records: RecordModel[];
}

export interface Field {
  /** A header, a JSON path or a name inferred from the markup. Unique in its set. */
  name: string;
  /** Stable for the same field across pages, even if its name or index changes. */
  key: string;
}

export interface RecordModel {
  /** One per field, in the order of `fields`; null where this record lacks the field. */
  cells: (Cell | null)[];
  /** The record's element, or its run of sibling nodes. Undefined for JSON and CSV. */
  nodeIndexes?: number[];
  /** Identifies the record's element for the lifetime of its document. */
  backendNodeId?: number;
  /** Pixels from the top of the scrolled content. Distinguishes rows of a virtualized list, which reuses elements. */
  offset?: number;
}

export interface Cell {
  /** Plain text, without ids or markers. */
  text: string;
  /** The absolute URL of the cell's link or image. */
  url?: string;
  /** A machine-readable value: a JSON scalar or list, or a `datetime` or `content` attribute. */
  value?: Json;
}

export interface StructuredData {
  jsonLd: Json[];
  microdata: Json[];
  meta: Record<string, string>;
  labelledValues: LabelledValue[];
}

/** From a two-column table, a definition list, a "Label: value" line or a JSON path. */
export interface LabelledValue {
  label: string;
  value: string;
  inBoilerplate?: boolean;
}

export interface Target {
  /** A letter and digits, unique within a job. Links to the same URL share an id. */
  id: string;
  kind: 'link' | 'image' | 'button' | 'input' | 'select' | 'checkbox';
  label: string;
  url?: string;
  /** Undefined for a `link` element in `head` and for URLs in documents and structured data. */
  nodeIndex?: number;
  /** The browser's id for the element. Undefined in documents, and for the link to a frame. */
  backendNodeId?: number;
  rel?: string;
  disabled?: boolean;
  /** Marked as the current page, tab or option. */
  current?: boolean;
  /** Not currently rendered, such as a link in a closed menu. */
  hidden?: boolean;
  /** Set if `kind` is "select". */
  options?: ControlOption[];
}

export interface ControlOption {
  text: string;
  selected: boolean;
  disabled: boolean;
}

export function createEmptyStructuredData(): StructuredData {
  return { jsonLd: [], microdata: [], meta: {}, labelledValues: [] };
}
