import { unescape } from 'node:querystring';
import { isDeletionUrl } from '@trawl/lexicon/deletion-urls';
import { normalizeWords } from './normalize-words.ts';

export interface OutgoingRequest {
  method: string;
  url: string;
  headers: Record<string, string>;
  /** Null if the request has a body that cannot be inspected, such as a stream. */
  body: string | null;
}

/** Text that an action typed into a message or email field, and that field's `name` attribute. */
export interface TypedMessage {
  text: string;
  fieldName: string;
}

/** The `method` of a WebSocket message, which is checked like a POST. */
export const SOCKET_METHOD = 'WebSocket';

const UPDATE_METHODS = new Set(['PUT', 'PATCH']);
const SAFE_METHODS = new Set(['GET', 'HEAD', 'OPTIONS']);
const OVERRIDE_NAME = '(?:_+method|_?http_?method|x-(?:http-)?method(?:-override)?)';
const OVERRIDE_HEADER = new RegExp(`^${OVERRIDE_NAME}$`, 'i');
/** Matches the separator after a field name in a query string, in JSON and in a multipart body. */
const SEPARATOR = String.raw`["=:\s]{1,12}`;
const OVERRIDE_FIELD = new RegExp(String.raw`(?:^|[?&"\n])${OVERRIDE_NAME}${SEPARATOR}(put|patch|delete)\b`, 'i');
const DELETE_FIELD = new RegExp(
  String.raw`(?:^|[?&"\n])_?(?:action|op|cmd|do|intent|method)${SEPARATOR}(?:delete|destroy)(?:$|["&\s])`,
  'i',
);
const DELETE_MUTATION = /"query"\s*:\s*"\s*mutation\b[^"]{0,200}?\b(?:delete|destroy)/i;
/** Matches the event name of a message: `{"type":"item.delete"}`, `["deleteItem",7]` or `delete 7`. */
const DELETE_EVENT =
  /(?:"(?:type|event|action|op|cmd|command|method|target)"\s*:\s*"|^\d*\["|^)(?:\w+[.:/_-])?(?:delete|destroy)(?!d|[-_ ]?(?:filter|facet|subscription))/i;
const DELETE_PATH = /^(?!.*(?:filter|facet|cookie)).*\/(?:delete|destroy)(?:\.\w+)?(?:\/\d*)?$/i;

export function isSafeMethod(method: string): boolean {
  return SAFE_METHODS.has(method.toUpperCase());
}

/**
 * Returns the reason why `request` is a write, as a clause, or undefined if it may be sent. With `allowsUpdates`, PUT
 * and PATCH are checked like a POST.
 */
export function findWriteReason(
  request: OutgoingRequest,
  typedMessages: TypedMessage[],
  allowsUpdates = false,
): string | undefined {
  const { url, headers, body } = request;
  const method = request.method.toUpperCase();
  const isSocketMessage = request.method === SOCKET_METHOD;
  const isAllowedUpdate = (name: string): boolean => allowsUpdates && UPDATE_METHODS.has(name.toUpperCase());
  if (method !== 'POST' && !isSafeMethod(method) && !isSocketMessage && !isAllowedUpdate(method))
    return `its method is ${method}`;

  const { pathname, search } = new URL(url);
  const content = decodeEscapes(`${search}\n${body ?? ''}`);
  const overrideHeader = Object.entries(headers).find(
    ([name, value]) => OVERRIDE_HEADER.test(name) && /put|patch|delete|merge/i.test(value),
  );
  const override = overrideHeader?.[1] ?? OVERRIDE_FIELD.exec(content)?.[1];
  if (override && !isAllowedUpdate(override))
    return `it overrides its method with ${override.slice(0, 10).toUpperCase()}`;
  if (isDeletionUrl(url) || (isSocketMessage && DELETE_EVENT.test(body ?? ''))) return 'it names a deletion';
  if (isSafeMethod(method)) return undefined;

  if (DELETE_PATH.test(pathname) || DELETE_FIELD.test(content) || DELETE_MUTATION.test(body ?? ''))
    return 'it names a deletion';
  if (typedMessages.length > 0 && (body === null || carriesMessage(body, content, typedMessages)))
    return 'it carries text typed into a message or email field';
  return undefined;
}

/** Decodes percent-encoding and JSON string escapes, in either nesting order. */
function decodeEscapes(text: string): string {
  return unescape(text.replaceAll('+', ' ')).replace(/\\(?:u([\da-f]{4})|[nrt])/gi, (_escape, code?: string) =>
    code ? String.fromCharCode(parseInt(code, 16)) : ' ',
  );
}

function carriesMessage(body: string, content: string, typedMessages: TypedMessage[]): boolean {
  const contentWords = ` ${normalizeWords(content)} `;
  const formFields = new URLSearchParams(body);
  // Lines are matched separately because an editor wraps each in markup.
  const carriesLine = (line: string): boolean => line !== '' && contentWords.includes(` ${line} `);
  return typedMessages.some(
    ({ text, fieldName }) =>
      // The field name identifies text that a form submits in a legacy encoding.
      (fieldName && formFields.get(fieldName)) ||
      text
        .split('\n')
        .flatMap((line) => [line, decodeEscapes(line)].map(normalizeWords))
        .some(carriesLine),
  );
}
