import type { ErrorBody } from '@trawl/contract/error-body';

const OPTION_BY_FIELD = new Map([
  ['suggested_urls', 'the list of URLs'],
  ['urls', 'the list of URLs'],
  ['json_schema', 'the schema'],
  ['description', 'the description'],
  ['timeout_s', '--timeout'],
  ['token_budget', '--token-budget'],
  ['max_pages', '--max-pages'],
  ['discover.max_depth', '--max-depth'],
  ['discover.include', '--include'],
  ['discover.exclude', '--exclude'],
  ['locale', '--locale'],
  ['timezone', '--timezone'],
  ['metadata', '--metadata'],
  ['webhook_id', '--webhook'],
  ['schedule.cron', '--cron'],
  ['schedule.timezone', '--timezone'],
  ['key', '--key'],
  ['daily_token_budget', '--daily-token-budget'],
  ['status', '--status'],
  ['limit', '--limit'],
]);

/** Describes the API's invalid fields by the names that they have on the command line, one to a line. */
export function describeInvalidFields(details: NonNullable<ErrorBody['details']>): string {
  return details.map(({ field, message }) => `${getOptionName(field)}: ${message}`).join('\n');
}

function getOptionName(fieldPath: string): string {
  // A monitor nests the fields of its job or crawl.
  const field = fieldPath.replace(/^(job|crawl)\./, '');
  const [, name = field, index] = /^(.+)\[(\d+)\]$/.exec(field) ?? [];
  const optionName = OPTION_BY_FIELD.get(name);
  if (!optionName || index === undefined) return optionName ?? field;
  return `${name.endsWith('urls') ? 'URL' : optionName} number ${Number(index) + 1}`;
}
