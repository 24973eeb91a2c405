import type { CreatedWebhook, CreateWebhook, Delivery, UpdateWebhook, Webhook } from '@trawl/contract/webhooks';
import type { CallOptions, CreateOptions, Transport } from './transport.ts';

export interface Webhooks {
  create(webhook: CreateWebhook, options?: CreateOptions): Promise<CreatedWebhook>;
  list(options?: CallOptions): Promise<Webhook[]>;
  get(id: string, options?: CallOptions): Promise<Webhook>;
  update(id: string, changes: UpdateWebhook, options?: CallOptions): Promise<Webhook>;
  delete(id: string, options?: CallOptions): Promise<void>;
  test(id: string, options?: CallOptions): Promise<{ accepted: true }>;
  rotateSecret(id: string, options?: CallOptions): Promise<{ id: string; secret: string }>;
  deliveries(id: string, options?: CallOptions & { limit?: number | undefined }): Promise<Delivery[]>;
  redeliver(id: string, deliveryId: string, options?: CallOptions): Promise<{ accepted: true }>;
}

export function createWebhooksApi(transport: Transport): Webhooks {
  return {
    create: (body, options) => transport.callRoute('createWebhook', { ...options, body }),
    list: async (options) => (await transport.callRoute('listWebhooks', options)).data,
    get: (id, options) => transport.callRoute('getWebhook', { ...options, params: { id } }),
    update: (id, body, options) => transport.callRoute('updateWebhook', { ...options, params: { id }, body }),
    delete: (id, options) => transport.callRoute('deleteWebhook', { ...options, params: { id } }),
    test: (id, options) => transport.callRoute('testWebhook', { ...options, params: { id } }),
    rotateSecret: (id, options) => transport.callRoute('rotateWebhookSecret', { ...options, params: { id } }),
    deliveries: async (id, { limit, signal } = {}) =>
      (await transport.callRoute('listDeliveries', { params: { id }, query: { limit }, signal })).data,
    redeliver: (id, deliveryId, options) =>
      transport.callRoute('redeliver', { ...options, params: { id, delivery_id: deliveryId } }),
  };
}
