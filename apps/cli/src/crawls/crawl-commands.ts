import { type Command, Option } from 'commander';
import {
  addEscapeFormulasOption,
  addExtractionOptions,
  addSubcommand,
  appendOptionValue,
  createLazyAction,
  parseNonNegativeInteger,
  parsePositiveInteger,
} from '../remote/command-helpers.ts';

const PAGE_STATUSES = ['pending', 'succeeded', 'skipped', 'failed'];
const DISCOVERY_OPTIONS = ['include', 'exclude', 'maxDepth', 'sitemaps', 'links'];

const CRAWL_HELP = `
Examples:
  trawl crawl --url shop.example --include "/products/**" --dry-run
  trawl crawl "The product" --fields "name, price:number" --url shop.example --include "/products/**" > products.jsonl
  trawl crawl "The company" --schema company.json --urls sites.csv --format csv > companies.csv

With --url, more pages are discovered on its host. With --urls alone, exactly the listed pages are extracted.
Exit codes: 0 done, 1 the crawl or a page failed, 2 bad input, 3 the server refused, 4 it is unavailable, 130 interrupted.`;

const CRAWLS_HELP = `
Examples:
  trawl crawls list --status running
  trawl crawls pages ID --status failed
  trawl crawls export ID --format csv > results.csv`;

export function addCrawlCommands(program: Command): void {
  configureCrawlCommand(program.command('crawl'));
  addCrawlSubcommands(
    program
      .command('crawls')
      .description('list, read, export, cancel and delete crawls')
      .addHelpText('after', CRAWLS_HELP),
  );
}

/** Adds the options that `getDiscoverOptions` reads, and `--max-pages`. */
export function addDiscoveryOptions(command: Command): Command {
  return command
    .option('--discover', 'find more pages through sitemaps and links (default with --url)')
    .addOption(new Option('--no-discover', 'extract exactly the given URLs').conflicts(DISCOVERY_OPTIONS))
    .option('--include <glob>', 'extract only these paths, such as "/docs/**"; may be repeated', appendOptionValue)
    .option('--exclude <glob>', 'never fetch these paths; may be repeated', appendOptionValue)
    .option('--max-depth <links>', 'follow at most this many links from a start page', parseNonNegativeInteger)
    .option('--no-sitemaps', 'read no sitemaps')
    .option('--no-links', 'follow no links')
    .option('--max-pages <pages>', 'the most pages to extract (default: 10000)', parsePositiveInteger);
}

function configureCrawlCommand(command: Command): void {
  addExportOptions(addDiscoveryOptions(addExtractionOptions(command)))
    .description('ask one question of many pages; progress goes to stderr and the results alone to stdout')
    .argument('[description]', 'what to find on each page, in plain words')
    .option('--timeout <seconds>', "each page's time budget (default: 120)", parsePositiveInteger)
    .option('--token-budget <tokens>', 'the most tokens for the whole crawl (default: 10000000)', parsePositiveInteger)
    .option('--no-reuse-plans', 'ask the model about every page')
    .option('--dry-run', 'list the URLs that would be extracted, with no server and no model')
    .addOption(new Option('--detach', "print the crawl's id and leave it running").conflicts('dryRun'))
    .option('-q, --quiet', 'show no progress')
    .addHelpText('after', CRAWL_HELP)
    .action(createLazyAction(() => import('./crawl.ts'), 'runCrawl'));
}

function addCrawlSubcommands(crawls: Command): void {
  const loadModule = (): Promise<typeof import('./crawls.ts')> => import('./crawls.ts');
  addSubcommand(crawls, 'list', 'list crawls, newest first', { isDefault: true })
    .option('--status <status>', 'queued, running, succeeded, failed or cancelled')
    .option('--limit <crawls>', 'how many', parsePositiveInteger, 20)
    .action(createLazyAction(loadModule, 'listCrawls'));
  addSubcommand(crawls, 'get <id>', 'show a crawl')
    .option('--wait', 'wait until it ends')
    .action(createLazyAction(loadModule, 'getCrawl'));
  addSubcommand(crawls, 'pages <id>', "list a crawl's pages and their outcomes")
    .addOption(new Option('--status <status>', 'only these pages').choices(PAGE_STATUSES))
    .option('--limit <pages>', 'how many', parsePositiveInteger, 100)
    .action(createLazyAction(loadModule, 'listPages'));
  addSubcommand(crawls, 'evidence <id> <page>', "show where each value of a page's result came from")
    .option('--unfound', 'only the values found on no page')
    .action(createLazyAction(loadModule, 'listPageEvidence'));
  addExportOptions(crawls.command('export <id>').description('print the results so far'))
    .addOption(new Option('--status <status>', 'which pages (default: succeeded)').choices([...PAGE_STATUSES, 'all']))
    .option('--wait', 'wait until the crawl ends')
    .action(createLazyAction(loadModule, 'exportCrawl'));
  addSubcommand(crawls, 'cancel <id>', 'cancel a queued or running crawl').action(
    createLazyAction(loadModule, 'cancelCrawl'),
  );
  addSubcommand(crawls, 'delete <id>', 'permanently delete a crawl that has ended').action(
    createLazyAction(loadModule, 'deleteCrawl'),
  );
}

function addExportOptions(command: Command): Command {
  return addEscapeFormulasOption(
    command.addOption(
      new Option('--format <format>', 'how to print the results').choices(['jsonl', 'csv']).default('jsonl'),
    ),
  );
}
