import type { DomNode } from '../dom/dom-node.ts';
import type { ListTemplate, TemplateCache } from '../template-cache.ts';

/** Structurally similar elements that may be the records of a list. */
export interface RepeatedGroup {
  /** Each record is one element, or a run of siblings. */
  records: DomNode[][];
  /** In a comment thread, the element that contains the first comment and its replies. */
  wrapper: DomNode | undefined;
  leadingKeys?: string[] | undefined;
  /** The host and ancestor selectors of the first record; the template cache key. */
  selectorPath: string;
  cachedTemplate: ListTemplate | undefined;
  /** Candidates inside the records, used if this group is rejected. */
  nested: RecordCandidates;
}

export interface RecordCandidates {
  repeatedGroups: RepeatedGroup[];
  tables: DomNode[];
}

export interface DetectionContext {
  lists: TemplateCache['lists'];
  /** Two-column tables that contain records, and so are not data tables. */
  labelTables: Set<DomNode>;
}
