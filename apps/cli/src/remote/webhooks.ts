import type { Trawl } from '@trawl/client/client';
import { addDefaultScheme } from '@trawl/client/default-scheme';
import type { UpdateWebhook, Webhook } from '@trawl/contract/webhooks';
import { printLine } from '../terminal.ts';
import { assertCanDeliver, withServer } from './connect.ts';
import { type JsonOption, printDeleted, printJson, printTable } from './output.ts';

function requestAndPrint<T>(
  { json }: JsonOption,
  sendRequest: (webhooks: Trawl['webhooks']) => Promise<T>,
  printText: (response: T) => void,
): Promise<void> {
  return withServer('lookup', async ({ trawl }) => (json ? printJson : printText)(await sendRequest(trawl.webhooks)));
}

function requestDelivery(
  { json }: JsonOption,
  id: string,
  sendRequest: (webhooks: Trawl['webhooks']) => Promise<object>,
): Promise<void> {
  return withServer('lookup', async (server) => {
    assertCanDeliver(server);
    const response = await sendRequest(server.trawl.webhooks);
    if (json) printJson(response);
    else printLine(`Queued. See how it went with: trawl webhooks deliveries ${id}`);
  });
}

function printWebhooks(webhooks: Webhook[]): void {
  const formatState = ({ active, auto_disabled_at: disabledAt }: Webhook): string =>
    active ? 'active' : disabledAt ? 'disabled after failures' : 'off';
  printTable(
    ['id', 'url', 'state', 'failures', 'last status'],
    webhooks.map((webhook) => [
      webhook.id,
      webhook.url,
      formatState(webhook),
      webhook.failure_count,
      webhook.last_status_code,
    ]),
  );
}

function printSecret(id: string, secret: string): void {
  printLine(`Webhook ${id}\nSigning secret, shown only now: ${secret}`);
}

export function listWebhooks(options: JsonOption): Promise<void> {
  return requestAndPrint(options, (webhooks) => webhooks.list(), printWebhooks);
}

export function getWebhook(id: string, options: JsonOption): Promise<void> {
  return requestAndPrint(
    options,
    (webhooks) => webhooks.get(id),
    (webhook) => printWebhooks([webhook]),
  );
}

export function createWebhook(url: string, options: JsonOption): Promise<void> {
  return requestAndPrint(
    options,
    (webhooks) => webhooks.create({ url: addDefaultScheme(url) }),
    (webhook) => printSecret(webhook.id, webhook.signing_secret),
  );
}

export function updateWebhook(id: string, options: JsonOption & UpdateWebhook): Promise<void> {
  const changes = { url: options.url && addDefaultScheme(options.url), active: options.active };
  return requestAndPrint(
    options,
    (webhooks) => webhooks.update(id, changes),
    (webhook) => printWebhooks([webhook]),
  );
}

export function deleteWebhook(id: string, options: JsonOption): Promise<void> {
  return withServer('lookup', async ({ trawl }, signal) => {
    await trawl.webhooks.delete(id, { signal });
    printDeleted(id, options);
  });
}

export function rotateSecret(id: string, options: JsonOption): Promise<void> {
  return requestAndPrint(
    options,
    (webhooks) => webhooks.rotateSecret(id),
    ({ secret }) => printSecret(id, secret),
  );
}

export function listDeliveries(id: string, options: JsonOption & { limit?: number }): Promise<void> {
  return requestAndPrint(
    options,
    (webhooks) => webhooks.deliveries(id, { limit: options.limit }),
    (deliveries) =>
      printTable(
        ['id', 'at', 'event', 'attempt', 'status', 'error'],
        deliveries.map((row) => [
          row.id,
          row.attempted_at,
          row.event_type,
          row.attempt_number,
          row.status_code,
          row.error_message,
        ]),
      ),
  );
}

export function testWebhook(id: string, options: JsonOption): Promise<void> {
  return requestDelivery(options, id, (webhooks) => webhooks.test(id));
}

export function redeliverEvent(id: string, deliveryId: string, options: JsonOption): Promise<void> {
  return requestDelivery(options, id, (webhooks) => webhooks.redeliver(id, deliveryId));
}
