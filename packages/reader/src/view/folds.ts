import type { DomNode } from '../dom/dom-node.ts';
import type { IdRegistry } from '../ids.ts';
import type { Fold } from '../page-view.ts';
import { truncateAtWord } from '../tokens.ts';
import { escapeLabel, stripNotation } from './notation.ts';

/** Collects a page's folds. A fold keeps its id when the same document is read again. */
export class FoldRegistry {
  readonly folds: Fold[] = [];
  private readonly ids: IdRegistry;

  constructor(ids: IdRegistry) {
    this.ids = ids;
  }

  /** Returns the id of the new fold. `keySuffix` distinguishes the folds of one `node`. */
  addFold(node: DomNode, kind: Fold['kind'], label: string, text: string, keySuffix = label): string {
    const key = `${node.frame.key}:${node.backendNodeId || node.parent?.backendNodeId}${kind}${keySuffix}`;
    const id = this.ids.getIdForKey(key, 'F');
    this.folds.push({ id, kind, label, text });
    return id;
  }
}

/** Summarizes the start of a fold's `text` for its marker. */
export function buildPreview(text: string): string {
  const items = stripNotation(text.slice(0, 400))
    .split(/[\n\t]/)
    .map((item) => item.trim())
    .filter((item) => /[\p{L}\p{N}]/u.test(item));
  const preview = [...new Set(items)].join(', ');
  return escapeLabel(truncateAtWord(preview, 40));
}
