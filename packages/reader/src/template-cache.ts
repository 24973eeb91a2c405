import type { ElementSignature } from './dom/dom-node.ts';
import type { Slot } from './records/align-slots.ts';

export interface ListTemplate {
  signature: string;
  /** One signature for each element of a record. */
  elementSignatures: ElementSignature[];
  /** Identifies the elements of a record that precede the one by which it is detected. */
  leadingKeys: string[];
  rootSlot: Slot;
  hasSections?: boolean;
  groupLabelStyle?: string | undefined;
  sectionLevel?: number;
}

export interface TableTemplate {
  /** The root slot of each column's cell template, by column index. */
  slotsByColumn: Map<number, Slot>;
  /** True if the first column has a value only in the first row of each group. */
  hasSparseFirstColumn?: boolean;
  hasSections?: boolean;
  sectionLevel?: number;
  groupLabelStyle?: string | undefined;
}

/**
 * A job's list and table templates, keyed by selector path or table header. A cached template keeps the signature and
 * field keys stable across pages, and lets a list with a single record be detected.
 */
export interface TemplateCache {
  lists: Map<string, ListTemplate[]>;
  tables: Map<string, TableTemplate>;
  /** The host and first labels of two-column tables that are records. */
  tableLabels: Set<string>;
}

export function createTemplateCache(): TemplateCache {
  return { lists: new Map(), tables: new Map(), tableLabels: new Set() };
}
