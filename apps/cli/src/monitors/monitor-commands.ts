import { type Command, Option } from 'commander';
import { addDiscoveryOptions } from '../crawls/crawl-commands.ts';
import {
  addExtractionOptions,
  addSubcommand,
  appendOptionValue,
  createLazyAction,
  parsePositiveInteger,
} from '../remote/command-helpers.ts';

const CRON_DESCRIPTION = 'when to run, such as "0 6 * * *" or @hourly, in --timezone (default: UTC)';

const MONITORS_HELP = `
Examples:
  trawl monitors create "Every plan" --fields "name, price:number" --list --url example.com/pricing --cron @daily
  trawl monitors create "The product" --fields "name, price:number" --url shop.example --include "/products/**" --cron "0 6 * * *"
  trawl monitors run ID
  trawl monitors changes ID

A monitor runs a job, or a crawl if --crawl or a discovery option is given. It runs only while a server does.`;

export function addMonitorCommands(program: Command): void {
  const monitors = program
    .command('monitors')
    .description('run a job or crawl on a schedule, and read what changed')
    .addHelpText('after', MONITORS_HELP);
  const loadModule = (): Promise<typeof import('./monitors.ts')> => import('./monitors.ts');
  const loadRunModule = (): Promise<typeof import('./runs.ts')> => import('./runs.ts');

  addSubcommand(monitors, 'list', 'list monitors, newest first', { isDefault: true }).action(
    createLazyAction(loadModule, 'listMonitors'),
  );
  addMonitorOptions(
    addDiscoveryOptions(addExtractionOptions(addSubcommand(monitors, 'create <description>', 'create a monitor'))),
  )
    .requiredOption('--cron <expression>', CRON_DESCRIPTION)
    .option('--crawl', 'ask the question of each page separately')
    .option('--timeout <seconds>', 'the time budget of the job, or of each page (default: 120)', parsePositiveInteger)
    .option('--token-budget <tokens>', 'the most tokens for one run', parsePositiveInteger)
    .option('--no-reuse-plans', 'ask the model about every page that has changed')
    .option('--no-active', 'create it paused')
    .action(createLazyAction(loadModule, 'createMonitor'));
  addSubcommand(monitors, 'get <id>', 'show a monitor').action(createLazyAction(loadModule, 'getMonitor'));
  addMonitorOptions(addSubcommand(monitors, 'update <id>', 'change, pause or resume a monitor'))
    .option('--cron <expression>', CRON_DESCRIPTION)
    .option('--timezone <name>', "the schedule's time zone, such as Europe/Berlin")
    .option('--webhook <id>', 'send its events to this webhook')
    .option('--no-webhook', 'send no events')
    .option('--active', 'resume it and clear its failures')
    .option('--no-active', 'pause it')
    .action(createLazyAction(loadModule, 'updateMonitor'));
  addSubcommand(monitors, 'delete <id>', 'permanently delete a monitor with its runs and changes').action(
    createLazyAction(loadModule, 'deleteMonitor'),
  );
  addSubcommand(monitors, 'run <id>', 'start a run now, wait for it and print its changes')
    .option('--detach', 'print the run and leave it running')
    .action(createLazyAction(loadRunModule, 'startRun'));
  addSubcommand(monitors, 'runs <id>', 'list runs, newest first')
    .option('--limit <runs>', 'how many', parsePositiveInteger, 20)
    .action(createLazyAction(loadRunModule, 'listRuns'));
  addSubcommand(monitors, 'changes <id> [run]', 'list the changes of one run, or of all runs, newest first')
    .addOption(new Option('--type <type>', 'only these changes').choices(['added', 'removed', 'changed']))
    .option('--limit <changes>', 'how many (default: all of one run, otherwise 100)', parsePositiveInteger)
    .action(createLazyAction(loadRunModule, 'listChanges'));
}

function addMonitorOptions(command: Command): Command {
  return command
    .option('--key <property>', 'a property that identifies a row; may be repeated', appendOptionValue)
    .option('--daily-token-budget <tokens>', 'the most tokens per UTC day (default: 2000000)', parsePositiveInteger);
}
