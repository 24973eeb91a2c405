import { TIERS } from '@trawl/client/tiers';
import { type Command, InvalidArgumentError, Option } from 'commander';

type Action = (...args: never[]) => Promise<void>;

export function addSubcommand(
  parent: Command,
  usage: string,
  description: string,
  options?: { isDefault: true },
): Command {
  return parent.command(usage, options).description(description).option('--json', 'print JSON');
}

/** Adds the options that `loadExtraction` reads, except those whose meaning differs between a job and a crawl. */
export function addExtractionOptions(command: Command): Command {
  return command
    .addOption(
      new Option('--schema <file>', 'JSON Schema of the answer; - reads standard input').conflicts(['fields', 'list']),
    )
    .option('--fields <fields>', 'short for a schema: "name, price:number, tags:string[]"')
    .option('--list', 'with --fields: every matching item, not one')
    .option('--url <url>', 'a page to start from; may be repeated', appendOptionValue)
    .option('--urls <file>', 'pages to start from, one to a line or in a CSV or XLSX column "url"')
    .addOption(new Option('--tier <tier>', 'which model; none for no model').choices(TIERS))
    .option('--locale <tag>', 'the language and region to request pages in, such as de-DE')
    .option('--timezone <name>', "the browser's time zone, such as Europe/Berlin")
    .option('--webhook <id>', 'send the outcome to this webhook too')
    .option('--metadata <key=value>', 'a label of your own; may be repeated', parseKeyValueOption);
}

export function addEscapeFormulasOption(command: Command): Command {
  return command.option('--no-escape-formulas', "in CSV, add no ' before text that starts with =, +, - or @");
}

/** Returns an action that imports its module when invoked, to reduce the startup time of other commands. */
export function createLazyAction<Name extends string>(
  loadModule: () => Promise<Record<NoInfer<Name>, Action>>,
  name: Name,
): (...args: unknown[]) => Promise<void> {
  return async (...args) => (await loadModule())[name](...(args as never[]));
}

export function appendOptionValue(value: string, values: string[] = []): string[] {
  return [...values, value];
}

export function parsePositiveInteger(text: string): number {
  if (!/^\s*[1-9]\d*\s*$/.test(text)) throw new InvalidArgumentError('Expected a positive integer.');
  return Number(text);
}

export function parseNonNegativeInteger(text: string): number {
  if (!/^\s*\d+\s*$/.test(text)) throw new InvalidArgumentError('Expected 0 or a positive integer.');
  return Number(text);
}

export function parseKeyValueOption(pair: string, pairs: Record<string, string> = {}): Record<string, string> {
  const [, key, value] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
  if (key === undefined || value === undefined) throw new InvalidArgumentError('Expected key=value.');
  return { ...pairs, [key]: value };
}
