import type { ScriptDataSet } from '../model/script-data-sets.ts';
import type { RecordSet } from '../page-view.ts';
import { estimateTokens, truncateAtWord } from '../tokens.ts';
import type { JsonRenderer } from './json-renderer.ts';
import { escapeLabel, escapeText } from './notation.ts';
import { renderSetHeader } from './record-set-view.ts';

const MAX_INLINE_TOKENS = 400;
const MAX_SAMPLE_CHARS = 300;
const MAX_LABEL_CHARS = 80;

/** Renders each set as its header and first record. Sets that are not primary or exceed the budget go in a fold. */
export function renderScriptData(
  sets: ScriptDataSet[],
  json: JsonRenderer,
): { inline: string; folded: string; foldPreview: string } {
  let remainingTokens = MAX_INLINE_TOKENS;
  const rendered = sets.map(({ model, isPrimary }) => {
    const set = json.renderSet({ set: model, isNested: true });
    const text = renderFirstRecord(set);
    const isInline = isPrimary && estimateTokens(text) <= remainingTokens;
    if (isInline) remainingTokens -= estimateTokens(text);
    return { set, text, isInline };
  });
  const { inline = [], folded = [] } = Object.groupBy(rendered, ({ isInline }) => (isInline ? 'inline' : 'folded'));
  const getName = ({ label }: RecordSet): string => truncateAtWord(label.split(/[./]/).at(-1) ?? '', 20);
  return {
    inline: inline.map(({ text }) => text).join('\n'),
    folded: folded.map(({ text }) => text).join('\n'),
    foldPreview: escapeLabel(folded.map(({ set }) => `${set.records.length} ${getName(set)}`).join(', ')),
  };
}

function renderFirstRecord(set: RecordSet): string {
  return [
    `script data ${escapeText(set.label.slice(-MAX_LABEL_CHARS).replace(/\s+/g, ' '))}: ${renderSetHeader(set, { examples: false })}`,
    truncateAtWord(set.records[0]?.text ?? '', MAX_SAMPLE_CHARS),
    `… ${set.records.length - 1} more records …`,
    `[/${set.id}]`,
  ].join('\n');
}
