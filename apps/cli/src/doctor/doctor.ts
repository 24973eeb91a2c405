import { findRunningStack } from '../local/find-stack.ts';
import { getHomeDirectory, type Env } from '../local/home.ts';
import { describeError, printLine } from '../terminal.ts';
import { CHECKS } from './checks.ts';

export async function runDoctor({ json }: { json?: true }, shellEnv: Env): Promise<void> {
  const runningStack = await findRunningStack(getHomeDirectory(shellEnv));
  const env = { ...runningStack?.settings, ...shellEnv };
  const checks = await Promise.all(
    Object.entries(CHECKS).map(([name, check]) =>
      check(env, runningStack).then(
        (detail) => ({ name, ok: true, detail }),
        (error: unknown) => ({ name, ok: false, detail: describeError(error) }),
      ),
    ),
  );
  const ok = checks.every((check) => check.ok);
  const lines = checks.map((check) => `${check.ok ? 'ok  ' : 'FAIL'}  ${check.name.padEnd(10)}${check.detail}`);
  printLine(json ? JSON.stringify({ ok, checks }, null, 2) : lines.join('\n'));
  process.exitCode = ok ? 0 : 1;
}
