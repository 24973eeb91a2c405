/** Queue entries contain only ids. The consumer reads the row from Postgres to decide whether work is pending. */
export interface QueuePayloads {
  /** The entry's id is the job's id. */
  jobs: Record<string, never>;
  /** The entry's id is the event's id. */
  events: { webhookId: string };
  /** Offers the crawl to one more batch. At most one entry per crawl is waiting. */
  crawls: JobRef;
  reaper: Record<string, never>;
}
export type QueueName = keyof QueuePayloads;

export interface JobRef {
  id: string;
  workspaceId: string;
}

export interface EventRef {
  id: string;
  webhookId: string;
}

export const OUTAGE_MESSAGE = 'Redis is unreachable; work waits in Postgres until it reconnects';

export const NOTIFICATION_CHANNEL = 'trawl:live';

/** `ended` covers every terminal status, so it also notifies a worker of a cancellation. */
export type JobNotification = 'step' | 'ended';
