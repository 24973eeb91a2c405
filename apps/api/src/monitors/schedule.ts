import { MIN_TICK_INTERVAL_MINUTES } from '@trawl/contract/monitors';
import { type CronExpression, CronExpressionParser } from 'cron-parser';
import { DateTime } from 'luxon';

const MINUTE_MS = 60_000;
const MINUTES_PER_DAY = 1440;
/** Exceeds every daylight saving shift. */
const LOOKBACK_HOURS = 3;

export interface Schedule {
  cron: string;
  timezone: string;
}

function parseCron(cron: string, currentDate: Date, tz: string): CronExpression {
  // Without `hashSeed`, an `H` field would have another value at each parse.
  return CronExpressionParser.parse(cron, { currentDate, tz, hashSeed: cron });
}

/** Returns why `cron` is not a valid schedule, or undefined. */
export function findCronError(cron: string): string | undefined {
  if (!/^(?:@\w+|\S+(?: \S+){4})$/.test(cron))
    return 'must have five fields (minute, hour, day of month, month, day of week), such as "0 6 * * *"';
  let expression: CronExpression;
  try {
    expression = parseCron(cron, new Date(), 'UTC');
    expression.next();
  } catch (error) {
    return `is not a cron expression that fires: ${(error as Error).message}`;
  }
  const { second, minute, hour } = expression.fields;
  const times = hour.values.flatMap((hours) => minute.values.map((minutes) => hours * 60 + minutes));
  const gaps = times.map((time, index) => (times[index + 1] ?? times[0]! + MINUTES_PER_DAY) - time);
  return second.values.length > 1 || Math.min(...gaps) < MIN_TICK_INTERVAL_MINUTES
    ? `must not fire twice within ${MIN_TICK_INTERVAL_MINUTES} minutes, also across the end of an hour`
    : undefined;
}

/**
 * Returns the first tick after `time`. A schedule for every hour follows elapsed time through a daylight saving change.
 * In any other, a repeated local time fires only at its first occurrence, and a skipped one after the change.
 */
export function getNextTick({ cron, timezone }: Schedule, time: Date): Date {
  const expression = parseCron(cron, time, timezone);
  if (expression.fields.hour.values.length === 24) return expression.next().toDate();

  // The library repeats or omits such ticks depending on `currentDate`, so it enumerates local times as if they were UTC.
  const toLocalTime = (epochMs: number): DateTime =>
    DateTime.fromMillis(epochMs, { zone: timezone }).setZone('UTC', { keepLocalTime: true });
  const localTicks = parseCron(cron, toLocalTime(time.getTime()).minus({ hours: LOOKBACK_HOURS }).toJSDate(), 'UTC');
  let nextTickMs = Infinity;
  for (;;) {
    const localTick = DateTime.fromJSDate(localTicks.next().toDate(), { zone: 'UTC' });
    if (nextTickMs !== Infinity && localTick >= toLocalTime(nextTickMs)) return new Date(nextTickMs);
    const occurrences = localTick.setZone(timezone, { keepLocalTime: true }).getPossibleOffsets();
    const tickMs = Math.min(...occurrences.map((occurrence) => occurrence.toMillis()));
    if (tickMs > time.getTime()) nextTickMs = Math.min(nextTickMs, tickMs);
  }
}

/** Returns the tick to wait for once `tick` has fired at `now`. The ticks in between are covered by that run. */
export function getFollowingTick(schedule: Schedule, tick: Date, now: Date): Date {
  // A daylight saving change can move two ticks closer together than the expression allows.
  const earliestMs = tick.getTime() + (MIN_TICK_INTERVAL_MINUTES - 1) * MINUTE_MS;
  return getNextTick(schedule, new Date(Math.max(now.getTime(), earliestMs)));
}
