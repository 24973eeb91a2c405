import type { Json } from '@trawl/contract/json';
import type { RecordSetModel } from '../model/page-model.ts';

/** A value or a record set, with its dotted path in the JSON source. */
export type JsonEntry =
  | { path: string; value: Json }
  /** `isNested` marks a set whose values are also cells of the preceding set. */
  | { path: string; set: RecordSetModel; isNested: boolean };
