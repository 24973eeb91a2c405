import { COMPUTED_STYLE_NAMES } from './computed-style.ts';

/** The parameters to send with `DOMSnapshot.captureSnapshot`. */
export const SNAPSHOT_PARAMS = { computedStyles: COMPUTED_STYLE_NAMES };

/** The subset of the `DOMSnapshot.captureSnapshot` result in use. Strings are encoded as indexes into `strings`. */
export interface Snapshot {
  documents: SnapshotDocument[];
  strings: string[];
}

export interface SnapshotDocument {
  documentURL: number;
  baseURL: number;
  title: number;
  frameId: number;
  contentLanguage: number;
  nodes: {
    parentIndex?: number[];
    nodeType?: number[];
    nodeName?: number[];
    nodeValue?: number[];
    backendNodeId?: number[];
    attributes?: number[][];
    textValue?: SparseValues;
    inputValue?: SparseValues;
    inputChecked?: SparseFlags;
    optionSelected?: SparseFlags;
    contentDocumentIndex?: SparseValues;
    isClickable?: SparseFlags;
  };
  layout: { nodeIndex: number[]; styles: number[][]; bounds: number[][]; text: number[] };
}

export interface SparseValues {
  index: number[];
  value: number[];
}

interface SparseFlags {
  index: number[];
}
