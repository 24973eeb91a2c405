import type { Json } from '@trawl/contract/json';
import type { Change } from '@trawl/contract/monitors';
import type { Evidence } from '@trawl/contract/trace';
import { diffWordsWithSpace } from 'diff';
import { type ReactNode, useState } from 'react';
import { EvidenceSource } from '../result/evidence-panel.tsx';
import { formatValue, isContainer, resolvePointer, summarizeValue } from '../result/layout.ts';
import { formatPointer } from '../result/pointer.ts';
import { Badge, type Tone } from '../ui/badge.tsx';
import { ExternalLink } from '../ui/external-link.tsx';
import { getChangeLabel } from './change-label.ts';
import { isNumericChange, ValueHistory } from './value-history.tsx';

export const CHANGE_TYPES: Record<Change['type'], { label: string; tone: Tone }> = {
  changed: { label: 'Changed', tone: 'warning' },
  added: { label: 'Added', tone: 'success' },
  removed: { label: 'Removed', tone: 'error' },
};

/** Longer texts are compared word by word, and longer unchanged passages are shortened. */
const SHORT_TEXT_CHARS = 60;
const MAX_EDITED_WORDS = 400;

export function ChangeRow({ monitorId, change }: { monitorId: string; change: Change }): ReactNode {
  const { type, url, previous, current, evidence } = change;
  const [isOpen, setIsOpen] = useState(false);
  return (
    <li className="change">
      <Badge tone={CHANGE_TYPES[type].tone}>{CHANGE_TYPES[type].label}</Badge>
      <div>
        <strong dir="auto">{getChangeLabel(change)}</strong>
        <p className="diff">
          {type === 'changed' && <ValueDiff previous={previous} current={current} />}
          {type === 'added' && <ins dir="auto">{summarizeValue(current)}</ins>}
          {type === 'removed' && <del dir="auto">{summarizeValue(previous)}</del>}
        </p>
        {url && (
          <p className="small">
            <ExternalLink url={url} />
          </p>
        )}
        <details onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}>
          <summary>{isNumericChange(change) ? 'Evidence and history' : 'Evidence'}</summary>
          {isOpen && (
            <div className="stack">
              <div className="field-grid">
                {type !== 'added' && (
                  <SideEvidence title="Previous" value={previous} path={change.path} entries={evidence.previous} />
                )}
                {type !== 'removed' && (
                  <SideEvidence title="Current" value={current} path={change.path} entries={evidence.current} />
                )}
              </div>
              {isNumericChange(change) && (
                <ValueHistory monitorId={monitorId} valueId={change.value_id} revision={change.run_id} />
              )}
            </div>
          )}
        </details>
      </div>
    </li>
  );
}

/** Omits the middle of a long `text`, at word boundaries where it has any. */
function shortenPassage(text: string): string {
  if (text.length <= 3 * SHORT_TEXT_CHARS) return text;
  const start = text.slice(0, SHORT_TEXT_CHARS).replace(/\s\S*$/, '');
  return `${start} … ${text.slice(-SHORT_TEXT_CHARS).replace(/^\S*\s/, '')}`;
}

function ValueDiff({ previous, current }: { previous: Json; current: Json }): ReactNode {
  const [previousText, currentText] = [formatValue(previous) || '""', formatValue(current) || '""'];
  const isLong = Math.min(previousText.length, currentText.length) > SHORT_TEXT_CHARS;
  const parts = isLong && diffWordsWithSpace(previousText, currentText, { maxEditLength: MAX_EDITED_WORDS });
  if (parts) {
    return parts.map(({ value, added, removed }, index) => {
      if (added) return <ins key={index}>{value}</ins>;
      if (removed) return <del key={index}>{value}</del>;
      return shortenPassage(value);
    });
  }
  return (
    <>
      <del dir="auto">{previousText}</del> → <ins dir="auto">{currentText}</ins>
      {typeof previous === 'number' && typeof current === 'number' && previous > 0 && (
        <span className="muted">
          {' '}
          {(current / previous - 1).toLocaleString('en', {
            style: 'percent',
            signDisplay: 'always',
            maximumSignificantDigits: 3,
          })}
        </span>
      )}
    </>
  );
}

interface SideEvidenceProps {
  title: string;
  value: Json;
  path: string;
  entries: Evidence[];
}

function SideEvidence({ title, value, path, entries }: SideEvidenceProps): ReactNode {
  const depth = path.split('/').length;
  return (
    <div className="field">
      <h3>{title}</h3>
      {isContainer(value) && <pre tabIndex={0}>{JSON.stringify(value, null, 2)}</pre>}
      {entries.length === 0 && <p className="small muted">This value has no evidence.</p>}
      {entries.map((entry) => {
        // A row's index in the previous result may differ from the one in `path`, so only the depth is compared.
        const relativePath = ['', ...entry.path.split('/').slice(depth)].join('/');
        return (
          <div key={entry.path} className="field">
            {relativePath && <code className="muted">{formatPointer(relativePath)}</code>}
            <EvidenceSource entry={entry} value={resolvePointer(value, relativePath) ?? null} />
          </div>
        );
      })}
    </div>
  );
}
