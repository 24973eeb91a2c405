import { ApiError } from '@trawl/client/errors';
import { Command } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { addLocalCommands } from './commands/local-commands.ts';
import { describeInvalidFields } from './remote/describe-fields.ts';
import { EXIT_CODES, getExitCode } from './remote/exit-codes.ts';
import { addRemoteCommands } from './remote/remote-commands.ts';
import { describeError, escapeControlCharacters } from './terminal.ts';

// Exit with the parent (the launcher or `trawl start`): its IPC channel closes even on SIGKILL.
process.once('disconnect', () => process.exit(1));
process.channel?.unref();

// Ignore EPIPE: a consumer such as `head` may close the pipe early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

const program = new Command('trawl')
  .description(manifest.description)
  .version(manifest.version)
  .showHelpAfterError('(add --help for usage and examples)')
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : EXIT_CODES.badInput));
addRemoteCommands(program);
addLocalCommands(program);

try {
  await program.parseAsync();
} catch (error) {
  const details = error instanceof ApiError ? error.details : undefined;
  // The output of a service that did not start already has the prefix.
  const message = details ? describeInvalidFields(details) : describeError(error).replaceAll('\ntrawl: ', '\n');
  process.stderr.write(`trawl: ${escapeControlCharacters(message)}\n`, () => process.exit(getExitCode(error)));
}
