import type { IdRegistry } from '../ids.ts';
import type { ParsedPage } from '../model/parse-page.ts';
import type { PageView } from '../page-view.ts';
import { buildPreview, FoldRegistry } from './folds.ts';
import { JsonRenderer } from './json-renderer.ts';
import { foldLinkLists } from './link-lists.ts';
import { PageRenderer } from './page-renderer.ts';
import { renderRecordSets } from './render-record-sets.ts';
import { renderScriptData } from './render-script-data.ts';
import { renderStructuredData } from './render-structured-data.ts';

/** Renders the page view. Allocates ids only for folds. */
export function renderPage(page: ParsedPage, ids: IdRegistry): PageView {
  const { model, root, targets, recordSets, entities, scriptDataSets } = page;
  const folds = new FoldRegistry(ids);
  const renderer = new PageRenderer(targets, folds);
  const sets = renderRecordSets(recordSets, renderer);
  const body = renderer.renderNodes([root], {});
  const json = new JsonRenderer(ids, 0);
  const { inline, overflow } = renderStructuredData(entities, `${model.title}\n${body}`, json);
  const dataFold =
    overflow &&
    `[${folds.addFold(root, 'data', 'structured data', overflow)} more structured data: ${buildPreview(overflow)}]`;
  const scriptData = renderScriptData(scriptDataSets, json);
  const scriptDataFold =
    scriptData.folded &&
    `[${folds.addFold(root, 'data', 'script data', scriptData.folded)} script data: ${scriptData.foldPreview}]`;
  const lines = [
    inline,
    dataFold,
    foldLinkLists(body, root, folds),
    ...renderer.trailingLines,
    scriptData.inline,
    scriptDataFold,
    renderer.renderHiddenTextFold(root),
  ];
  return {
    ...model,
    text: lines.filter(Boolean).join('\n'),
    folds: folds.folds,
    recordSets: [...sets, ...json.sets],
  };
}
