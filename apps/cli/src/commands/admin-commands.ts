import type { Db } from '@trawl/db/client';
import { Option, type Command } from 'commander';
import { normalizeEnv } from '../local/home.ts';
import type { ADMIN_OPERATIONS, KeyOptions, UsageOptions } from './admin.ts';

type AdminAction<Options> = (
  operations: typeof ADMIN_OPERATIONS,
  db: Db,
  argument: string,
  options: Options,
) => ReturnType<typeof ADMIN_OPERATIONS.listKeys>;

const EXAMPLES = `
These commands work on the database itself: DATABASE_URL if that is set, else the one in TRAWL_HOME.

Examples:
  trawl admin workspace create acme --json
  trawl admin key create --workspace ID --permissions trawl.create,trawl.read
  trawl admin usage --since 2027-01-01`;

export function addAdminCommands(program: Command): void {
  const admin = program
    .command('admin')
    .description('manage workspaces and keys, and report usage')
    .addHelpText('after', EXAMPLES);

  const workspace = admin.command('workspace').description('create, list, enable, disable and delete workspaces');
  addAdminSubcommand(workspace, 'create <name>', 'make a workspace and its owner key', (operations, db, name) =>
    operations.createWorkspace(db, name),
  );
  addAdminSubcommand(workspace, 'list', 'list the workspaces', (operations, db) => operations.listWorkspaces(db));
  addAdminSubcommand(workspace, 'enable <id>', 'let a workspace use Trawl', (operations, db, id) =>
    operations.setWorkspaceEnabled(db, id, true),
  );
  addAdminSubcommand(workspace, 'disable <id>', 'reject its keys, and keep its data', (operations, db, id) =>
    operations.setWorkspaceEnabled(db, id, false),
  );
  addAdminSubcommand(
    workspace,
    'delete <id>',
    'permanently delete it with its jobs, webhooks and keys',
    (operations, db, id) => operations.deleteWorkspace(db, id),
  );

  const key = admin.command('key').description('create, list and revoke API keys');
  addAdminSubcommand<KeyOptions>(key, 'create', 'make a key, shown this once', (operations, db, _, options) =>
    operations.createKey(db, options),
  )
    .requiredOption('--workspace <id>', 'the workspace that it belongs to')
    .addOption(new Option('--role <role>', 'a member can only read').choices(['owner', 'member']).default('owner'))
    .addOption(new Option('--permissions <list>', 'comma-separated, in place of a role').conflicts('role'));
  addAdminSubcommand<Partial<KeyOptions>>(key, 'list', 'list the keys', (operations, db, _, options) =>
    operations.listKeys(db, options.workspace),
  ).option('--workspace <id>', 'of this workspace only');
  addAdminSubcommand(key, 'revoke <id>', 'revoke a key permanently', (operations, db, id) =>
    operations.revokeKey(db, id),
  );

  addAdminSubcommand<UsageOptions>(
    admin,
    'usage',
    'sum jobs, tokens and cost by workspace and UTC day',
    (operations, db, _, options) => operations.listUsage(db, options),
  )
    .option('--workspace <id>', 'of this workspace only')
    .option('--since <date>', 'the first day, as YYYY-MM-DD');
}

function addAdminSubcommand<Options>(
  parent: Command,
  usage: string,
  description: string,
  action: AdminAction<Options>,
): Command {
  const command = parent.command(usage).description(description).option('--json', 'print JSON');
  return command.action(async () => {
    const { ADMIN_OPERATIONS: ADMIN, runAdmin } = await import('./admin.ts');
    const options = command.opts<Options & { json?: true }>();
    await runAdmin(normalizeEnv(process.env), options.json ?? false, (db) =>
      action(ADMIN, db, command.args[0] ?? '', options),
    );
  });
}
