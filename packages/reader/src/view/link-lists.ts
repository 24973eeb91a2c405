import type { DomNode } from '../dom/dom-node.ts';
import { buildPreview, type FoldRegistry } from './folds.ts';

/** The model retypes a list of up to 20 rows, and collects a longer one without reading it. */
const MIN_FOLDED_LINES = 21;
/** With less other text, or a larger share of the view, the list can be the page's main content. */
const MIN_OTHER_CHARS = 1500;
const MAX_SHARE_OF_VIEW = 0.25;
/** One link with a short label that has a word, which page numbers lack. A label with a colon can state a value. */
const LINK_LINE = /^(?:[-•] )?(?=[^[]*\p{L}{2})[^[\]:|·#]{1,35}\[L\d+\](?: [|·])?$/u;
const SEPARATOR_LINE = /^(?:\\?\||[-–·•/])$/;
/** One link with any label. */
const ITEM_LINE = /^[^[\]]+\[L\d+\](?:\[current\])?$/;
const SET_BOUNDARY_LINE = /^\[\/?R\d+[\] ]/;

/**
 * Folds each long run of short links in `body`, and removes the lines that only separate two links. A run that is only
 * part of a list stays, because the model could take the other items for the whole list.
 */
export function foldLinkLists(body: string, root: DomNode, folds: FoldRegistry): string {
  const lines: string[] = [];
  let run: string[] = [];
  let isInRecordSet = false;

  const continuesList = (line = ''): boolean => (isInRecordSet ? !SET_BOUNDARY_LINE.test(line) : ITEM_LINE.test(line));

  function flushRun(nextLine?: string): void {
    const text = run.join('\n');
    const isSecondary = body.length - text.length >= MIN_OTHER_CHARS && text.length <= body.length * MAX_SHARE_OF_VIEW;
    if (run.length >= MIN_FOLDED_LINES && isSecondary && ![lines.at(-1), nextLine].some(continuesList)) {
      const id = folds.addFold(root, 'boilerplate', 'links', text, `links${folds.folds.length}`);
      lines.push(`[${id} ${run.length} links: ${buildPreview(text.replace(/^[-•] /gm, ''))}]`);
    } else if (text) lines.push(text);
    run = [];
  }

  const isLinkLine = (line = ''): boolean => line.length < 50 && LINK_LINE.test(line);
  body.split('\n').forEach((line, index, bodyLines) => {
    if (isLinkLine(line)) return void run.push(line);
    if (run.length > 0 && SEPARATOR_LINE.test(line) && isLinkLine(bodyLines[index + 1])) return;
    if (run.length > 0) flushRun(line);
    if (SET_BOUNDARY_LINE.test(line)) isInRecordSet = !line.startsWith('[/');
    lines.push(line);
  });
  flushRun();
  return lines.join('\n');
}
