import { hash } from 'node:crypto';
import { IdempotencyKey, type RouteName } from '@trawl/contract/routes';
import type { Db } from '@trawl/db/client';
import { type IdempotencyRecord, findIdempotencyRecord } from '@trawl/db/idempotency';
import type { Sealer } from '@trawl/db/sealing';
import { stringify } from 'safe-stable-stringify';
import { ApiError, createUnavailableError } from './api-error.ts';
import type { RawBody } from './read-body.ts';
import type { RequestContext } from './routes.ts';
import { validateInput } from './validate.ts';

/**
 * Runs `insertResource` and returns `response`, or replays the stored response if the `Idempotency-Key` was already
 * used. `insertResource` must insert `record` atomically with its row, and return false if the key exists.
 */
export type CreateIdempotently = (
  context: Pick<RequestContext<RouteName>, 'name' | 'req' | 'res' | 'workspaceId'> & { rawBody: RawBody },
  response: string,
  insertResource: (record: IdempotencyRecord | null) => Promise<boolean>,
) => Promise<string>;

export function createIdempotencyHandler(db: Db, sealer: Sealer): CreateIdempotently {
  return async ({ name, req, res, workspaceId, rawBody }, response, insertResource) => {
    const key = req.get('idempotency-key');
    if (key === undefined) return insertResource(null).then(() => response);

    const record = {
      workspaceId,
      route: name,
      key: validateInput(IdempotencyKey, key, 'Idempotency-Key'),
      bodyHash: hash('sha256', stringify(rawBody.value)),
      sealedResponse: sealer.seal(response),
    };
    let insertError: ApiError | undefined;
    try {
      if (await insertResource(record)) return response;
    } catch (error) {
      // A retry must get the stored response even if the queue filled or the webhook was deleted since the first
      // request.
      if (!(error instanceof ApiError)) throw error;
      insertError = error;
    }

    const storedRecord = await findIdempotencyRecord(db, record);
    if (!storedRecord) throw insertError ?? createUnavailableError('The Idempotency-Key expired just now. Try again');
    if (storedRecord.bodyHash !== record.bodyHash) {
      throw new ApiError('IDEMPOTENCY_KEY_REUSE', 'This Idempotency-Key was already used with a different body');
    }
    if (storedRecord.sealedResponse === null) {
      const resourceName = name.replace('create', '').toLowerCase();
      throw new ApiError(
        'JOB_DELETED',
        `The ${resourceName} that this Idempotency-Key created was deleted. Use a new key`,
      );
    }
    res.setHeader('Idempotent-Replay', 'true');
    return sealer.unseal(storedRecord.sealedResponse);
  };
}
