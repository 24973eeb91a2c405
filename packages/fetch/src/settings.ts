import { z } from 'zod';

const RATE_ERROR = 'must be 0 (unlimited) or a number from 0.001 to 1000';

/** Zod shape of the request policy's settings, to be spread into a service's settings schema. */
export const FETCH_SETTINGS = {
  TRAWL_HOST_REQUESTS_PER_S: z.coerce
    .number({ error: RATE_ERROR })
    .refine((rate) => rate === 0 || (rate >= 0.001 && rate <= 1000), RATE_ERROR)
    .default(10),
};
