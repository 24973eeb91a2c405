import { SERVICES, type ServiceName } from '@trawl/servers/service';
import { Argument, type Command } from 'commander';
import { normalizeEnv } from '../local/home.ts';
import { addAdminCommands } from './admin-commands.ts';
import type { ReadOptions } from './read.ts';

const formatExamples = (...lines: string[]): string => `\nExamples:\n${lines.map((line) => `  ${line}`).join('\n')}`;

/** Registers the local commands. Each action imports its module lazily to reduce startup time. */
export function addLocalCommands(program: Command): void {
  const env = normalizeEnv(process.env);

  program
    .command('start')
    .description('run the API, a worker and a dispatcher, with a private Postgres and Redis')
    .addHelpText(
      'after',
      formatExamples('ANTHROPIC_API_KEY=… trawl start', 'TRAWL_PORT=8080 TRAWL_HOME=./data trawl start'),
    )
    .action(async () => (await import('./start.ts')).runStart(env));

  program
    .command('read')
    .description('print a page or document as the model sees it')
    .argument('<url>', 'an http or https URL')
    .option('--id <id>', 'print this fold or record set instead, such as F1 or R1')
    .option('--json', 'print the complete view as JSON, with its links and records')
    .addHelpText(
      'after',
      formatExamples('trawl read https://example.com', 'trawl read https://example.com/list --id R1'),
    )
    .action(async (url: string, options: ReadOptions) => (await import('./read.ts')).runRead(url, options, env));

  program
    .command('doctor')
    .description('check the browser, database, queue and model, and say how to fix each')
    .option('--json', 'print JSON')
    .addHelpText('after', '\nExits with 1 if any check fails.')
    .action(async (options: { json?: true }) => (await import('../doctor/doctor.ts')).runDoctor(options, env));

  addAdminCommands(program);

  program
    .command('serve')
    .description('run one service')
    .addArgument(new Argument('<service>').choices(SERVICES))
    .addHelpText('after', formatExamples('DATABASE_URL=… REDIS_URL=… TRAWL_SECRET_KEY=… trawl serve worker'))
    .action(async (name: ServiceName) => (await import('./serve.ts')).runServe(name, env));

  program
    .command('migrate')
    .description('bring the database up to date')
    .action(async () => (await import('./migrate.ts')).runMigrations(env));

  program
    .command('setup')
    .description('install Postgres, Redis and Chromium if they are missing')
    .action(async () =>
      (await import('../setup/ensure-programs.ts')).ensurePrograms(['postgres', 'redis', 'chromium'], env),
    );
}
