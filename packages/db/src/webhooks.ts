import type { Db } from './client.ts';
import { type Delivery, type Event, Prisma, type Webhook } from './generated/client.ts';
import { type IdempotencyRecord, insertIdempotently } from './idempotency.ts';

export type WebhookRow = Omit<Webhook, 'sealedSecret'>;
type NewWebhook = Pick<Webhook, 'id' | 'workspaceId' | 'url' | 'sealedSecret' | 'active' | 'createdAt'>;
export type DeliveryRow = Delivery & { event: Pick<Event, 'jobId' | 'type' | 'test'> };

/** Includes `workspaceId`, so that every webhook query is scoped to one workspace. */
export type WebhookRef = Pick<Webhook, 'id' | 'workspaceId'>;

const omit = { sealedSecret: true } as const;
const CLEARED_FAILURE_STATE = { failureCount: 0, firstFailureAt: null };

/** Inserts `webhook`. Returns false and writes nothing if the key of `idempotencyRecord` already exists. */
export function createWebhook(
  db: Db,
  webhook: NewWebhook,
  idempotencyRecord: IdempotencyRecord | null,
): Promise<boolean> {
  const insert = Prisma.sql`
    INSERT INTO webhooks (id, workspace_id, url, sealed_secret, active, created_at)
    SELECT ${webhook.id}, ${webhook.workspaceId}, ${webhook.url}, ${webhook.sealedSecret}, ${webhook.active}, ${webhook.createdAt}`;
  return insertIdempotently(db, webhook.id, insert, idempotencyRecord);
}

export function listWebhooks(db: Db, workspaceId: string): Promise<WebhookRow[]> {
  return db.webhook.findMany({ where: { workspaceId }, omit, orderBy: [{ createdAt: 'desc' }, { id: 'desc' }] });
}

export function findWebhook(db: Db, where: WebhookRef): Promise<WebhookRow | null> {
  return db.webhook.findUnique({ where, omit });
}

/** Setting `changes.active` to true also resets the failure count and `autoDisabledAt`. */
export async function updateWebhook(
  db: Db,
  where: WebhookRef,
  changes: { url?: string; active?: boolean },
): Promise<WebhookRow | null> {
  const data = { ...changes, ...(changes.active && { ...CLEARED_FAILURE_STATE, autoDisabledAt: null }) };
  await db.webhook.updateMany({ where, data });
  return findWebhook(db, where);
}

/** Also resets the failure count, without changing `active`. Returns false if the webhook does not exist. */
export async function replaceWebhookSecret(db: Db, where: WebhookRef, sealedSecret: string): Promise<boolean> {
  return (await db.webhook.updateMany({ where, data: { sealedSecret, ...CLEARED_FAILURE_STATE } })).count > 0;
}

/** Cascades to the webhook's events and deliveries. Returns false if the webhook does not exist. */
export async function deleteWebhook(db: Db, where: WebhookRef): Promise<boolean> {
  return (await db.webhook.deleteMany({ where })).count > 0;
}

export function listDeliveries(db: Db, webhookId: string, take: number): Promise<DeliveryRow[]> {
  return db.delivery.findMany({
    where: { webhookId },
    include: { event: { select: { jobId: true, type: true, test: true } } },
    orderBy: [{ attemptedAt: 'desc' }, { id: 'desc' }],
    take,
  });
}
