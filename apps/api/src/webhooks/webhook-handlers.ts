import { randomBytes } from 'node:crypto';
import type { RouteName } from '@trawl/contract/routes';
import type { CreatedWebhook } from '@trawl/contract/webhooks';
import type { Db } from '@trawl/db/client';
import { type EventRequestResult, requestRedelivery, requestTestEvent } from '@trawl/db/request-events';
import { sanitizeForPostgres } from '@trawl/db/sanitize';
import type { Sealer } from '@trawl/db/sealing';
import * as webhooks from '@trawl/db/webhooks';
import type { Queues } from '@trawl/queue/queues';
import { v7 as uuidv7 } from 'uuid';
import { ApiError, throwNotFound } from '../http/api-error.ts';
import type { CreateIdempotently } from '../http/idempotency.ts';
import type { RequestContext, Handlers } from '../http/routes.ts';
import { toDelivery, toWebhook, toWebhookFields } from './serialize-webhook.ts';

const INITIAL_DELIVERY_STATE = {
  failureCount: 0,
  lastStatusCode: null,
  lastAttemptAt: null,
  autoDisabledAt: null,
  firstFailureAt: null,
};

type WebhookRoute = Extract<RouteName, `${string}Webhook${string}` | 'listDeliveries' | 'redeliver'>;

interface Dependencies {
  db: Db;
  sealer: Sealer;
  queues: Queues;
  createIdempotently: CreateIdempotently;
}

export function createWebhookHandlers({
  db,
  sealer,
  queues,
  createIdempotently,
}: Dependencies): Handlers<WebhookRoute> {
  function enqueueRequestedEvent(outcome: EventRequestResult): { accepted: true } {
    if (outcome.kind === 'webhook_inactive') {
      throw new ApiError('WEBHOOK_INACTIVE', 'This webhook is not active. PATCH it with {"active": true} first');
    }
    if (outcome.kind !== 'accepted') throwNotFound(outcome.kind === 'webhook_not_found' ? 'Webhook' : 'Delivery');
    queues.enqueueEvent(outcome.event);
    return { accepted: true };
  }

  return {
    createWebhook(context) {
      const secret = generateSecret();
      const webhook = {
        id: uuidv7(),
        workspaceId: context.workspaceId,
        url: sanitizeForPostgres(context.body.url),
        sealedSecret: sealer.seal(secret),
        active: context.body.active ?? true,
        createdAt: new Date(),
      };
      const createdWebhook: CreatedWebhook = {
        ...toWebhookFields({ ...webhook, ...INITIAL_DELIVERY_STATE }),
        signing_secret: secret,
      };
      return createIdempotently(context, JSON.stringify(createdWebhook), (idempotencyRecord) =>
        webhooks.createWebhook(db, webhook, idempotencyRecord),
      );
    },

    listWebhooks: async ({ workspaceId }) => ({ data: (await webhooks.listWebhooks(db, workspaceId)).map(toWebhook) }),

    getWebhook: async (context) =>
      toWebhook((await webhooks.findWebhook(db, getWebhookRef(context))) ?? throwNotFound('Webhook')),

    async updateWebhook(context) {
      const { url, active } = context.body;
      const changes = { url: url ? sanitizeForPostgres(url) : undefined, active: active ?? undefined };
      return toWebhook((await webhooks.updateWebhook(db, getWebhookRef(context), changes)) ?? throwNotFound('Webhook'));
    },

    async deleteWebhook(context) {
      if (!(await webhooks.deleteWebhook(db, getWebhookRef(context)))) throwNotFound('Webhook');
    },

    async rotateWebhookSecret(context) {
      const secret = generateSecret();
      if (!(await webhooks.replaceWebhookSecret(db, getWebhookRef(context), sealer.seal(secret))))
        throwNotFound('Webhook');
      return { id: context.ids.id, secret };
    },

    async listDeliveries(context) {
      const { id } = (await webhooks.findWebhook(db, getWebhookRef(context))) ?? throwNotFound('Webhook');
      return { data: (await webhooks.listDeliveries(db, id, context.query.limit)).map(toDelivery) };
    },

    testWebhook: async ({ workspaceId, ids }) => enqueueRequestedEvent(await requestTestEvent(db, workspaceId, ids.id)),

    redeliver: async ({ workspaceId, ids }) =>
      enqueueRequestedEvent(await requestRedelivery(db, workspaceId, ids.id, ids.delivery_id)),
  };
}

function getWebhookRef({ workspaceId, ids }: RequestContext<WebhookRoute>): webhooks.WebhookRef {
  return { workspaceId, id: ids.id };
}

function generateSecret(): string {
  return randomBytes(32).toString('hex');
}
