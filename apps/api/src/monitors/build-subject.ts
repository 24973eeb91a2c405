import type { CreateCrawl } from '@trawl/contract/crawls';
import type { NewCrawl } from '@trawl/db/create-crawl';
import type { NewJob } from '@trawl/db/create-job';
import type { Monitor } from '@trawl/db/generated/client';
import type { Guard } from '@trawl/egress/guard';
import { buildNewCrawl } from '../crawls/build-new-crawl.ts';
import { ApiError, createInvalidFieldsError } from '../http/api-error.ts';
import { buildNewJob } from '../jobs/build-new-job.ts';

export type NewSubject = NewJob | NewCrawl;

export type SubjectSource = Pick<Monitor, 'id' | 'workspaceId' | 'kind' | 'request' | 'jsonSchema'>;

/** Builds the job or crawl of a run. Throws an `ApiError` that names the monitor's fields if it cannot run. */
export function buildSubject({ id, workspaceId, kind, request, jsonSchema }: SubjectSource, guard: Guard): NewSubject {
  const buildResource = kind === 'job' ? buildNewJob : buildNewCrawl;
  try {
    return buildResource({ workspaceId, monitorId: id, jsonSchema, body: JSON.parse(request) as CreateCrawl }, guard);
  } catch (error) {
    if (!(error instanceof ApiError && error.options.details)) throw error;
    throw createInvalidFieldsError(
      error.options.details.map(({ field, message }) => ({ field: `${kind}.${field}`, message })),
    );
  }
}
