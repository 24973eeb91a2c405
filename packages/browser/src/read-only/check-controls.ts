import { LoadError } from '@trawl/fetch/errors';
import type { PageView } from '@trawl/reader/page-view';
import type { ControlDescription, ControlDescriptions } from '../in-page/describe-controls.ts';
import { classifyControl, classifyField, findWriteVerb, isConsentAnswer } from './classify-control.ts';
import { findWriteReason } from './classify-request.ts';
import type { WriteGuard } from './write-guard.ts';

const EMAIL_ADDRESS = /^\s*[^\s@]+@[^\s@]+\s*$/;

export function createWriteError(cause: string): LoadError {
  return new LoadError('refused', `${cause}. Trawl only reads, so this is refused.`);
}

/** Throws if activating `control` is a write, and restricts `guard` if it may be one. `name` starts the message. */
export function checkControl(guard: WriteGuard, name: string, control: ControlDescription | null): void {
  const classification = classifyControl(control);
  if (classification.access === 'refused') throw createWriteError(`${name} would ${classification.verb} something`);
  if (classification.access === 'get_only') guard.restrictToGet(classification.verb);
  else if (control && isConsentAnswer(control)) guard.setUpdatesAllowed(true);
}

/** Throws if opening `url` is a write, judged by its query and by the links to it in `views`. */
export function checkOpenedUrl(url: string, views: PageView[]): void {
  const reason = findWriteReason({ method: 'GET', url, headers: {}, body: '' }, []);
  if (reason) throw createWriteError(`The URL was not opened, because ${reason}`);
  for (const { label } of views.flatMap(({ targets }) => targets.filter((target) => target.url === url))) {
    const classification = classifyControl({ kind: 'link', names: [label], href: url, isInFilter: false });
    if (classification.access === 'refused') throw createWriteError(`That link would ${classification.verb} something`);
  }
}

/** Restricts `guard` if `option` is a command, as in a list of bulk actions that submits on change. */
export function checkOption(guard: WriteGuard, option: string): void {
  if (findWriteVerb(option) === 'delete') guard.restrictToGet('delete');
}

/** Registers `text` with `guard` if it is about to be typed into a message or email field. */
export function recordTypedText(guard: WriteGuard, { field }: ControlDescriptions, text: string): void {
  if (!field || !text.trim()) return;
  const kind = classifyField(field);
  if (kind === 'message' || (kind === 'other' && EMAIL_ADDRESS.test(text)))
    guard.addTypedMessage({ text, fieldName: field.fieldName });
}

/** Throws if Enter in the focused field is a write. */
export function checkEnterKey(guard: WriteGuard, name: string, { control, field }: ControlDescriptions): void {
  // A chat sends on Enter through a WebSocket, whose messages may be encoded or sent by a worker.
  if (field && !field.isInForm && classifyField(field) === 'message')
    throw createWriteError(`Enter in ${name} would send a message`);
  checkControl(guard, `Enter in ${name}`, control);
}
