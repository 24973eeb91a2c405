import cronstrue from 'cronstrue';

/** Returns `cron` in English, or undefined if it cannot be parsed. The API decides whether it is valid. */
export function describeCron(cron: string): string | undefined {
  try {
    return cronstrue.toString(cron, { use24HourTimeFormat: true, verbose: true });
  } catch {
    return undefined;
  }
}

export function describeSchedule({ cron, timezone }: { cron: string; timezone: string }): string {
  return `${describeCron(cron) ?? cron} (${timezone})`;
}
