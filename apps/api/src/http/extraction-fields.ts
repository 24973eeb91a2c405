// Checks of the fields that jobs and crawls share, beyond what their Zod schemas express.
import { isUuid } from '@trawl/contract/fields';
import { LIMITS } from '@trawl/contract/limits';
import type { Db } from '@trawl/db/client';
import { sanitizeForPostgres } from '@trawl/db/sanitize';
import { findWebhook } from '@trawl/db/webhooks';
import type { Guard } from '@trawl/egress/guard';
import { ApiError, createInvalidFieldError, throwNotFound } from './api-error.ts';

export function assertSchemaSize(jsonSchema: string): void {
  if (Buffer.byteLength(jsonSchema) > LIMITS.schemaBytes) {
    throw new ApiError('TOO_LARGE', `json_schema is larger than ${LIMITS.schemaBytes} bytes`);
  }
}

/** Returns `urls` as they are stored. Throws `INVALID_REQUEST` on `field` for a URL that may not be fetched. */
export function parseSeedUrls(urls: string[], field: string, guard: Guard): string[] {
  return urls.map(sanitizeForPostgres).map((url, index) => {
    const rejectionReason = guard.getBlockReason(url) ?? getUrlCredentialsError(new URL(url));
    if (rejectionReason) throw createInvalidFieldError(`${field}[${index}]`, rejectionReason);
    return url;
  });
}

/** Rejects credentials in a seed URL, because seed URLs are stored, traced and sent to the model. */
function getUrlCredentialsError({ username, password }: URL): string | null {
  return username || password ? 'must not contain a user name or password; only public pages are read' : null;
}

export async function assertWebhookExists(
  db: Db,
  { workspaceId, webhookId }: { workspaceId: string; webhookId: string | null },
): Promise<void> {
  if (webhookId === null) return;
  if (!(isUuid(webhookId) && (await findWebhook(db, { id: webhookId, workspaceId })))) throwNotFound('Webhook');
}
