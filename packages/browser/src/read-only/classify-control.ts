import { CONSENT_ANSWER_PATTERNS, CONSENT_SUBJECT_PATTERNS } from '@trawl/lexicon/consent';
import { MESSAGE_FIELD_PATTERNS, QUERY_FIELD_PATTERNS } from '@trawl/lexicon/form-fields';
import { buildAlternation, type Terms } from '@trawl/lexicon/terms';
import {
  ATTRIBUTE_NOUN_WORDS,
  BUY_PATTERNS,
  DELETE_PATTERNS,
  DETERMINER_WORDS,
  IMPERATIVE_PREFIX_PATTERNS,
  POST_PATTERNS,
  QUESTION_PHRASE_PATTERNS,
  REMOVE_PATTERNS,
  SELECTION_PATTERNS,
  SEND_PATTERNS,
  VIEW_STATE_PATTERNS,
} from '@trawl/lexicon/write-actions';
import type { ControlDescription, FieldDescription } from '../in-page/describe-controls.ts';
import { normalizeIdentifier, normalizeWords } from './normalize-words.ts';

export type WriteVerb = 'delete' | 'remove' | 'buy' | 'post' | 'send';

/** `get_only`: the control may or may not write, so it is activated but may cause only GET requests. */
export type ControlClassification = { access: 'allowed' } | { access: 'get_only' | 'refused'; verb: WriteVerb };

const ALLOWED: ControlClassification = { access: 'allowed' };
const compileTerms = (terms: Terms): RegExp => new RegExp(buildAlternation(terms), 'u');
const DELETE_VERB = compileTerms(DELETE_PATTERNS);
const VERB_PATTERNS: [WriteVerb, RegExp][] = [
  ['delete', DELETE_VERB],
  ['remove', compileTerms(REMOVE_PATTERNS)],
  ['buy', compileTerms(BUY_PATTERNS)],
  ['post', compileTerms(POST_PATTERNS)],
  ['send', compileTerms(SEND_PATTERNS)],
];
const IMPERATIVE_PREFIX = new RegExp(`^(?:${buildAlternation(IMPERATIVE_PREFIX_PATTERNS)} )+`, 'u');
const COLUMN_TITLE = new RegExp(String.raw`^\S+ ${buildAlternation(ATTRIBUTE_NOUN_WORDS)}$`, 'u');
const DETERMINER = new RegExp(`^${buildAlternation(DETERMINER_WORDS)}$`, 'u');
const QUESTION_PHRASE = compileTerms(QUESTION_PHRASE_PATTERNS);
const SELECTION = compileTerms(SELECTION_PATTERNS);
const VIEW_STATE = new RegExp(`${buildAlternation(VIEW_STATE_PATTERNS)}|${SELECTION.source}`, 'u');
const QUERY_FIELD = compileTerms(QUERY_FIELD_PATTERNS);
const MESSAGE_FIELD = compileTerms(MESSAGE_FIELD_PATTERNS);
const CONSENT_ANSWER = compileTerms(CONSENT_ANSWER_PATTERNS);
const CONSENT_SUBJECT = compileTerms(CONSENT_SUBJECT_PATTERNS);
const URL_ACTION = '(?:delete|del|destroy|remove|trash|add[-_]?to[-_]?cart|cart/add|buy-now|send|publish)';
/** Matches a link that acts on GET. A path that only ends in the verb, like `/Map/delete`, is usually a reference page. */
const ACTION_URL = new RegExp(
  [
    String.raw`[?&](?:\w*(?:action|op|do|cmd|task)=${URL_ACTION}(?:&|$)|${URL_ACTION}=|\w*(?:nonce|csrf)\w*=)`,
    String.raw`/${URL_ACTION}(?:/\d+/?$|(?:\.\w+|/)?\?\w*id=)`,
    String.raw`(?:^https?://[^/]+|/(?:\d+|[\da-f-]{24,}|account|profile))/${URL_ACTION}(?:\.php|/)?(?:\?|$)`,
  ].join('|'),
  'i',
);
const RECORD_ID = /[?&]\w*id=\w|[?&](?!v=|version=)\w+=\d+(?:&|$)|\/\d+\/?$/i;

/** Returns the write that the control name `name` commands, if any. */
export function findWriteVerb(name: string): WriteVerb | undefined {
  const words = normalizeWords(name);
  if (COLUMN_TITLE.test(words)) return undefined;
  const command = words.replace(IMPERATIVE_PREFIX, '');
  const verb = VERB_PATTERNS.find(([, pattern]) => pattern.test(words) || pattern.test(command))?.[0];
  // "Filter" and "cookie" can be product names, so they do not exempt a purchase verb.
  return verb !== 'buy' && VIEW_STATE.test(words) ? undefined : verb;
}

/** Returns the write that a dialog asks to confirm. A verb of deletion counts anywhere in `message`. */
export function findWriteVerbInDialog(message: string): WriteVerb | undefined {
  const clauses = message
    .split(/[.?!。？！¿\n]/)
    .flatMap((sentence) => normalizeWords(sentence).split(QUESTION_PHRASE));
  const verb = clauses.map(findWriteVerb).find(Boolean);
  if (verb) return verb;
  const words = normalizeWords(message);
  return !VIEW_STATE.test(words) && words.split(' ').map(findWriteVerb).includes('delete') ? 'delete' : undefined;
}

/** `message` includes fields for an email address. A multi-line field is a message unless it is named only as a query. */
export function classifyField({ type, names, isMultiline }: FieldDescription): 'query' | 'message' | 'other' {
  const normalizedNames = names.map(normalizeIdentifier);
  const hasMessageName = normalizedNames.some((name) => MESSAGE_FIELD.test(name));
  const hasQueryName = normalizedNames.some((name) => QUERY_FIELD.test(name));
  if (type === 'email' || (isMultiline && hasMessageName)) return 'message';
  if (type === 'search' || hasQueryName) return 'query';
  return isMultiline || hasMessageName ? 'message' : 'other';
}

/** Returns true if `control` accepts or rejects something, and it or its surroundings are about cookies or consent. */
export function isConsentAnswer({ names, context = '' }: ControlDescription): boolean {
  const hasSubject = CONSENT_SUBJECT.test([...names, context].join(' ').toLowerCase());
  return hasSubject && names.some((name) => CONSENT_ANSWER.test(normalizeWords(name)));
}

/** Returns true if `name` may delete something other than view state, as "Delete water filter" does. */
function isAmbiguousDeletion(name: string): boolean {
  const words = normalizeWords(name);
  const otherWords = words.split(' ').filter((word) => !VIEW_STATE.test(word) && !DETERMINER.test(word));
  return DELETE_VERB.test(words) && (otherWords.length > 1 || SELECTION.test(words));
}

export function classifyControl(control: ControlDescription | null): ControlClassification {
  if (!control) return ALLOWED;
  const name = control.names.find(findWriteVerb);
  const verb = name && findWriteVerb(name);
  const { kind, href = '', form, isInFilter } = control;
  const viewStateClassification: ControlClassification =
    !isInFilter && control.names.some(isAmbiguousDeletion) ? { access: 'get_only', verb: 'delete' } : ALLOWED;
  if (!verb) return viewStateClassification;
  const isBareVerb = !normalizeWords(name).includes(' ');
  const isDeletion = verb === 'delete' || verb === 'remove';
  const refuseIf = (isRefused: boolean): ControlClassification => ({
    access: isRefused ? 'refused' : 'get_only',
    verb,
  });

  if (control.names.some((otherName) => VIEW_STATE.test(normalizeWords(otherName))) && isDeletion)
    return viewStateClassification;
  if (verb === 'remove' && isInFilter) return ALLOWED;
  if (kind === 'link') return refuseIf(ACTION_URL.test(href) || (isDeletion && isBareVerb && RECORD_ID.test(href)));
  if (kind === 'toggle') return isDeletion ? refuseIf(false) : ALLOWED;
  if (verb === 'remove') return refuseIf(isBareVerb);
  if (verb === 'send' && isBareVerb && form) {
    const fieldKinds = form.fields.map(classifyField);
    if (fieldKinds.length === 0 || fieldKinds.includes('message')) return refuseIf(true);
    return fieldKinds.includes('query') ? ALLOWED : refuseIf(form.isPost);
  }
  return refuseIf(true);
}
