import type { JsonObject } from '@trawl/contract/json';
import type { Cell } from '@trawl/reader/model/page-model';

/** A named value on a page. */
export interface PageProperty {
  label: string;
  keys: string[];
  cell: Cell;
  /** The structured data object that `cell` summarizes, if any. */
  entity?: JsonObject;
  /** Based on `RANK`. Among properties with the same name, the lowest rank takes precedence. */
  rank: number;
}
