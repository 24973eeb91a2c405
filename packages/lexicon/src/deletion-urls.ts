/** Excludes "trash", which in a path is usually a noun, as in a town's `/162/Trash`. */
const VERB = '(?:delete|destroy|remove)';
/** The verb alone, or with its object, as in `delete_item` and `deleteItem`. `deleted` and `destroyer` do not match. */
const COMMAND = String.raw`${VERB}(?!(?:e?d|e?rs?|s|ing)(?![a-z]))(?:[-_]?[a-z]+)?`;
const RECORD_ID = String.raw`(?:\d+|[\da-f-]{24,})`;
const EXTENSION = String.raw`(?:\.(?:php|aspx?|jsp|cgi|do|json))`;

/** Matches `/items/7/delete` and `/items/delete/7`. */
const ID_IN_PATH = new RegExp(String.raw`/(?:${RECORD_ID}/${VERB}${EXTENSION}?|${VERB}/${RECORD_ID})/?$`, 'i');
/** Matches `/delete` and `/delete_item.php`, which need an id in the query. A slug such as `/remove-stains` does not. */
const COMMAND_PATH = new RegExp(String.raw`/(?:${VERB}/?|${COMMAND}${EXTENSION})$`, 'i');
const COMMAND_PARAMETER = new RegExp(String.raw`[?&]_?(?:action|act|op|cmd|do|task)=(?:${COMMAND}|trash)(?:&|$)`, 'i');
const ID_PARAMETER =
  /[?&](?:(?!(?:gcl|fbcl|msclk|session|utm_)id=)\w*id=\w|(?!(?:v|version|page|lang)=)\w+=\d+(?:&|$))/i;
const VERB_PARAMETER = new RegExp(String.raw`[?&](?:delete|destroy)(?:_?id)?=${RECORD_ID}(?:&|$)`, 'i');

/** Paths whose number is a version, a date or a page number, and paths that change only the visitor's view. */
const READ_ONLY_PATH = new RegExp(
  [
    '/(?:docs?|documentation|manual|reference|help|wiki|tag|tagged|search)/',
    String.raw`(?:^|/blog|/news)/(?:19|20)\d\d(?:/\d\d?){0,2}/${VERB}`,
    String.raw`/(?:19|20)\d\d/\d\d(?:/\d\d)?/${VERB}`,
    'filter|facet|cookie|compar',
  ].join('|'),
  'i',
);

/** Returns true if `url` names both a deletion and the record to delete, so that even a GET request may be a write. */
export function isDeletionUrl(url: string): boolean {
  if (!/delete|destroy|remove|trash/i.test(url)) return false;
  const { pathname = '', search = '' } = URL.parse(url) ?? {};
  if (READ_ONLY_PATH.test(pathname) || /=remove[-_]?(?:filter|facet)/i.test(search)) return false;
  const hasCommand = COMMAND_PATH.test(pathname) || COMMAND_PARAMETER.test(search);
  const hasRecordId = ID_PARAMETER.test(search) || new RegExp(`/${RECORD_ID}/?$`).test(pathname);
  return ID_IN_PATH.test(pathname) || VERB_PARAMETER.test(search) || (hasCommand && hasRecordId);
}
