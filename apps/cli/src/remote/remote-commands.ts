import { type Command, Option } from 'commander';
import { addCrawlCommands } from '../crawls/crawl-commands.ts';
import { addMonitorCommands } from '../monitors/monitor-commands.ts';
import {
  addEscapeFormulasOption,
  addExtractionOptions,
  addSubcommand,
  createLazyAction,
  parseKeyValueOption,
  parsePositiveInteger,
} from './command-helpers.ts';

const EXTRACT_HELP = `
Examples:
  trawl extract "The page's title" --fields title --url https://example.com --tier none
  trawl extract "Every book" --fields "title, price:number" --list --url shop.example/books --format csv
  trawl extract "The plans and their prices" --schema plans.json --url https://example.com/pricing
  trawl extract "Who founded {company}?" --fields founder --each companies.csv --url "{website}" > out.csv

The job runs on TRAWL_URL (with TRAWL_API_KEY), else on the running \`trawl start\`, else on a stack started for this run.
Exit codes: 0 done, 1 a job failed, 2 bad input, 3 the server refused, 4 it is unavailable, 130 interrupted.`;

const JOBS_HELP = `
Examples:
  trawl jobs list --status failed
  trawl jobs result ID --format csv > result.csv
  trawl jobs evidence ID --unfound`;

const PLANS_HELP = `
Examples:
  trawl plans list --origin shop.example
  trawl plans get ID`;

const WEBHOOKS_HELP = `
Examples:
  trawl webhooks create https://hooks.example.com/trawl
  trawl webhooks test ID
  trawl webhooks deliveries ID --json`;

export function addRemoteCommands(program: Command): void {
  configureExtractCommand(program.command('extract'));
  addJobCommands(
    program.command('jobs').description('list, read, cancel and delete jobs').addHelpText('after', JOBS_HELP),
  );
  addCrawlCommands(program);
  addMonitorCommands(program);
  addPlanCommands(
    program.command('plans').description('list, read and delete learned plans').addHelpText('after', PLANS_HELP),
  );
  addWebhookCommands(
    program
      .command('webhooks')
      .description('manage webhooks and read their deliveries')
      .addHelpText('after', WEBHOOKS_HELP),
  );
  program
    .command('mcp')
    .description('serve Trawl to an MCP host over standard input and output')
    .addHelpText(
      'after',
      '\nExample, in the host\'s settings:\n  {"mcpServers": {"trawl": {"command": "trawl", "args": ["mcp"]}}}',
    )
    .action(async () => (await import('../mcp/serve.ts')).serveMcp(program.version() ?? ''));
}

function configureExtractCommand(command: Command): void {
  addFormatOptions(addExtractionOptions(command))
    .description('run a job; progress goes to stderr and the result alone to stdout')
    .argument('<description>', 'what to find, in plain words')
    .option('--timeout <seconds>', "the job's time budget (default: 120)", parsePositiveInteger)
    .option('--token-budget <tokens>', 'the most tokens that a job may spend', parsePositiveInteger)
    .option('--reuse-plans', 'learn where the values are, and read further pages of the site without the model')
    .option('--each <file>', 'run one job per row of a CSV or XLSX file, filling {column} in the description and URLs')
    .option('--concurrency <jobs>', 'with --each: jobs at once (default: 8)', parsePositiveInteger)
    .option('--batch <name>', 'with --each: reuse the jobs of the run with this name')
    .option('-q, --quiet', 'show no progress')
    .addHelpText('after', EXTRACT_HELP)
    .action(createLazyAction(() => import('./extract.ts'), 'runExtract'));
}

function addJobCommands(jobs: Command): void {
  const loadModule = (): Promise<typeof import('./jobs.ts')> => import('./jobs.ts');
  addSubcommand(jobs, 'list', 'list jobs, newest first', { isDefault: true })
    .option('--status <status>', 'queued, running, succeeded, failed or cancelled')
    .option('--metadata <key=value>', 'only jobs with this label; may be repeated', parseKeyValueOption)
    .option('--search <text>', 'only jobs whose description contains these words')
    .option('--limit <jobs>', 'how many', parsePositiveInteger, 20)
    .action(createLazyAction(loadModule, 'listJobs'));
  addSubcommand(jobs, 'get <id>', 'show a job')
    .option('--wait', 'wait until it ends')
    .action(createLazyAction(loadModule, 'getJob'));
  addFormatOptions(jobs.command('result <id>').description('wait for a job and print its result alone')).action(
    createLazyAction(loadModule, 'printJobResult'),
  );
  addSubcommand(jobs, 'cancel <id>', 'cancel a queued or running job').action(
    createLazyAction(loadModule, 'cancelJob'),
  );
  addSubcommand(jobs, 'delete <id>', 'permanently delete a job that has ended').action(
    createLazyAction(loadModule, 'deleteJob'),
  );
  addSubcommand(jobs, 'steps <id>', 'follow what the agent does').action(createLazyAction(loadModule, 'listSteps'));
  addSubcommand(jobs, 'evidence <id>', 'show where each value came from')
    .option('--unfound', 'only the values found on no page')
    .action(createLazyAction(loadModule, 'listEvidence'));
}

function addPlanCommands(plans: Command): void {
  const loadModule = (): Promise<typeof import('./plans.ts')> => import('./plans.ts');
  addSubcommand(plans, 'list', 'list plans, newest first', { isDefault: true })
    .option('--origin <url>', 'only plans for this site')
    .action(createLazyAction(loadModule, 'listPlans'));
  addSubcommand(plans, 'get <id>', 'show a plan and its locators').action(createLazyAction(loadModule, 'getPlan'));
  addSubcommand(plans, 'delete <id>', 'delete a plan, so that it is learned again').action(
    createLazyAction(loadModule, 'deletePlan'),
  );
}

function addWebhookCommands(webhooks: Command): void {
  const loadModule = (): Promise<typeof import('./webhooks.ts')> => import('./webhooks.ts');
  addSubcommand(webhooks, 'list', 'list webhooks', { isDefault: true }).action(
    createLazyAction(loadModule, 'listWebhooks'),
  );
  addSubcommand(webhooks, 'create <url>', 'create a webhook and show its secret').action(
    createLazyAction(loadModule, 'createWebhook'),
  );
  addSubcommand(webhooks, 'get <id>', 'show a webhook').action(createLazyAction(loadModule, 'getWebhook'));
  addSubcommand(webhooks, 'update <id>', 'change, mute or re-enable a webhook')
    .option('--url <url>', 'its new URL')
    .option('--active', 'switch it on and clear its failures')
    .option('--no-active', 'switch it off')
    .action(createLazyAction(loadModule, 'updateWebhook'));
  addSubcommand(webhooks, 'delete <id>', 'delete a webhook and its delivery log').action(
    createLazyAction(loadModule, 'deleteWebhook'),
  );
  addSubcommand(webhooks, 'rotate <id>', 'replace the signing secret').action(
    createLazyAction(loadModule, 'rotateSecret'),
  );
  addSubcommand(webhooks, 'test <id>', 'send a sample event').action(createLazyAction(loadModule, 'testWebhook'));
  addSubcommand(webhooks, 'deliveries <id>', 'list delivery attempts')
    .option('--limit <attempts>', 'how many (default: 50)', parsePositiveInteger)
    .action(createLazyAction(loadModule, 'listDeliveries'));
  addSubcommand(webhooks, 'redeliver <id> <delivery>', "send a delivery's event again").action(
    createLazyAction(loadModule, 'redeliverEvent'),
  );
}

function addFormatOptions(command: Command): Command {
  return addEscapeFormulasOption(command)
    .addOption(
      new Option('--format <format>', 'how to print the result (default: json; csv with --each)').choices([
        'json',
        'jsonl',
        'csv',
      ]),
    )
    .addOption(new Option('--json', 'the same as --format json').implies({ format: 'json' }));
}
