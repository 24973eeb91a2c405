import { z } from 'zod';
import type { GuardOptions } from './guard.ts';
import { parseTarget } from './target.ts';

const AllowedPair = z.string().refine((pair) => parseTarget(pair) !== null, {
  error: ({ input }) => `${JSON.stringify(input)} is not a host:port pair such as 127.0.0.1:8080`,
});

/** Zod shape of the guard's settings, to be spread into a service's settings schema. */
export const EGRESS_SETTINGS = {
  TRAWL_ALLOW_PRIVATE: z
    .string()
    .default('')
    .transform((list) => list.split(/[\s,]+/).filter(Boolean))
    .pipe(z.array(AllowedPair)),
  TRAWL_UPSTREAM_PROXY: z.url({ protocol: /^https?$/, error: 'must be an http or https URL' }).optional(),
  TRAWL_UPSTREAM_PROXY_RESOLVES: z.stringbool({ error: 'must be true or false' }).default(false),
};

/** Returns the options of the guard that page loads use. */
export function getGuardOptions(settings: z.output<z.ZodObject<typeof EGRESS_SETTINGS>>): GuardOptions {
  return {
    allow: settings.TRAWL_ALLOW_PRIVATE,
    upstream: settings.TRAWL_UPSTREAM_PROXY,
    canUpstreamResolve: settings.TRAWL_UPSTREAM_PROXY_RESOLVES,
  };
}
