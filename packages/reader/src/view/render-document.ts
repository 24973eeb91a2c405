import type { DocumentBlock } from '../documents/document.ts';
import type { IdRegistry } from '../ids.ts';
import type { PageModel } from '../model/page-model.ts';
import type { PageView, RecordSet } from '../page-view.ts';
import { JsonRenderer } from './json-renderer.ts';
import { escapeCell, escapeText } from './notation.ts';
import { createRecordSetView, renderRecordSet } from './record-set-view.ts';

const MAX_URL_CHARS = 200;

/** Renders the page view of a document from its `model` and the `blocks` that the model was built from. */
export function renderDocument(model: PageModel, blocks: DocumentBlock[], ids: IdRegistry): PageView {
  const json = new JsonRenderer(ids, MAX_URL_CHARS);
  const setsById = new Map<string, RecordSet>();

  function renderSet(set: RecordSet): string {
    setsById.set(set.id, set);
    return renderRecordSet(set, { examples: false });
  }

  function renderBlock(block: DocumentBlock): string {
    switch (block.kind) {
      case 'text':
        return escapeText(block.text);
      case 'heading':
        return `${'#'.repeat(block.level ?? 1)} ${escapeText(block.text)}`;
      case 'row':
        return renderLabel(block.label) + renderCells(block.cells);
      case 'link':
        return `${renderLabel(block.label)}${escapeText(block.url)}[${ids.getIdForUrl(block.url, 'L')}]`;
      case 'table': {
        const texts = block.set.records.map(({ cells }) => renderCells(cells.map((cell) => cell?.text ?? '')));
        return renderSet(createRecordSetView(block.set, texts));
      }
      case 'json': {
        const { entry } = block;
        return (
          renderLabel(entry.path) + ('set' in entry ? renderSet(json.renderSet(entry)) : json.renderValue(entry.value))
        );
      }
    }
  }

  const text = blocks.map(renderBlock).join('\n');
  return { ...model, text, folds: [], recordSets: model.recordSets.flatMap(({ id }) => setsById.get(id) ?? []) };
}

function renderLabel(label = ''): string {
  return label && `${escapeText(label.replaceAll('\n', ' '))}: `;
}

function renderCells(cells: string[]): string {
  return cells.map((cell) => escapeCell(escapeText(cell.replaceAll('\n', ' ')))).join(' | ');
}
