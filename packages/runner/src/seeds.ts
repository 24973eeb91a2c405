import { JobError } from '@trawl/agent/job-error';
import { JOB_ERRORS } from '@trawl/contract/errors';
import { EgressError } from '@trawl/egress/errors';
import type { Guard } from '@trawl/egress/guard';
import { getTarget } from '@trawl/egress/target';

/** Serializes and deduplicates `seeds`, so that they compare equal to URLs resolved later. */
export function normalizeSeedUrls(seeds: string[]): string[] {
  return [...new Set(seeds.map((seed) => new URL(seed).href))];
}

/** Throws `JobError` if the guard blocks any seed. DNS errors are ignored here and reported when the seed is opened. */
export async function validateSeedUrls(seeds: string[], guard: Pick<Guard, 'resolveAllowedIps'>): Promise<void> {
  const origins = new Set(seeds.map((seed) => new URL(seed).origin));
  await Promise.all(
    [...origins].map((origin) =>
      guard.resolveAllowedIps(getTarget(new URL(origin))).catch((error: unknown) => {
        if (!(error instanceof EgressError)) throw error;
        if (error.code === 'EGRESS_BLOCKED') throw new JobError(JOB_ERRORS.seedRejected(error.message));
      }),
    ),
  );
}
