import { EGRESS_SETTINGS } from '@trawl/egress/settings';
import { SERVICE_SETTINGS, createIntegerSetting } from '@trawl/service/settings';
import type { z } from 'zod';

export const API_SETTINGS = {
  ...SERVICE_SETTINGS,
  TRAWL_ALLOW_PRIVATE: EGRESS_SETTINGS.TRAWL_ALLOW_PRIVATE,
  TRAWL_PORT: createIntegerSetting(0, 65_535, 4280),
  /** Requests per key per minute. Polling 10,000 jobs every 5 s uses two thirds of the default. */
  TRAWL_RATE_LIMIT_PER_MIN: createIntegerSetting(1, 1_000_000_000, 180_000),
};
export type ApiSettings = z.output<z.ZodObject<typeof API_SETTINGS>>;
