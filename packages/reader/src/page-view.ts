import { createEmptyTree } from './model/packed-tree.ts';
import {
  createEmptyStructuredData,
  type PageModel,
  type RecordModel,
  type RecordSetModel,
} from './model/page-model.ts';

export type { Cell, Field, Target } from './model/page-model.ts';

/** A page model with the text rendered from it. The rendered text is output only: code reads the model's fields. */
export interface PageView extends PageModel {
  /** The text sent to the LLM. Each fold and each sampled record set appears as a short marker with its id. */
  text: string;
  folds: Fold[];
  recordSets: RecordSet[];
}

/** Boilerplate, hidden text or structured data that is omitted from the view until requested by `id`. */
export interface Fold {
  kind: 'boilerplate' | 'hidden' | 'data';
  id: string;
  label: string;
  text: string;
}

export interface RecordSet extends RecordSetModel {
  /** True if the view's text contains only sample records. */
  sampled: boolean;
  records: PageRecord[];
}

export interface PageRecord extends RecordModel {
  /** The record in page view notation, with ids and markers. */
  text: string;
}

export function createEmptyView(url: string): PageView {
  return {
    url,
    title: '',
    lang: null,
    tree: createEmptyTree(),
    sections: [],
    recordSets: [],
    data: createEmptyStructuredData(),
    targets: [],
    text: '',
    folds: [],
  };
}
