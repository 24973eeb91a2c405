import { CreateMonitor, type Monitor, type UpdateMonitor } from '@trawl/contract/monitors';
import { createDraft, type Draft, EMPTY_DRAFT } from '../form/draft.ts';
import { parseCrawlDraft, type ParsedDraft, parseJobDraft, parseNumber, validateRequest } from '../form/parse-draft.ts';

export const EMPTY_MONITOR_DRAFT: Draft = {
  ...EMPTY_DRAFT,
  reuse_plans: true,
  scheduleTimezone: Intl.DateTimeFormat().resolvedOptions().timeZone,
};

export function createMonitorDraft(monitor: Monitor): Draft {
  const request = monitor.job ?? monitor.crawl;
  return {
    ...(request ? createDraft(request, EMPTY_MONITOR_DRAFT) : EMPTY_MONITOR_DRAFT),
    monitorKind: monitor.crawl ? 'crawl' : 'job',
    cron: monitor.schedule.cron,
    scheduleTimezone: monitor.schedule.timezone,
    key: monitor.key?.join(', ') ?? '',
    daily_token_budget: String(monitor.daily_token_budget),
    webhook_id: monitor.webhook_id ?? '',
  };
}

/** The draft's webhook is the monitor's, and not that of its job or crawl. */
export function parseMonitorDraft(draft: Draft): ParsedDraft<CreateMonitor> {
  const { request, errors } = (draft.monitorKind === 'job' ? parseJobDraft : parseCrawlDraft)({
    ...draft,
    webhook_id: '',
  });
  const cron = draft.cron.trim();
  if (cron === '') errors.cron = new Error('Give a cron expression, such as 0 6 * * *.');
  const key = draft.key.split(',').flatMap((name) => name.trim() || []);
  const body = {
    [draft.monitorKind]: request,
    schedule: { cron, timezone: draft.scheduleTimezone.trim() || undefined },
    key: key.length > 0 ? key : null,
    daily_token_budget: parseNumber(draft.daily_token_budget) ?? null,
    webhook_id: draft.webhook_id || null,
  };
  return validateRequest(CreateMonitor, body, errors);
}

/** Sends only what was edited: filling in a default that the stored request omits would reset the baseline. */
export function buildMonitorUpdate(monitor: Monitor, request: CreateMonitor): UpdateMonitor {
  const original = parseMonitorDraft(createMonitorDraft(monitor)).request;
  const update = getEditedFields(original, request);
  return {
    ...update,
    job: update.job && { ...(monitor.job ?? update.job), ...getEditedFields(original?.job, update.job) },
    crawl: update.crawl && { ...(monitor.crawl ?? update.crawl), ...getEditedFields(original?.crawl, update.crawl) },
  };
}

function getEditedFields<Fields extends object>(original: Fields | null | undefined, edited: Fields): Partial<Fields> {
  const entries = Object.entries(edited).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(original?.[name as keyof Fields]),
  );
  return Object.fromEntries(entries) as Partial<Fields>;
}
