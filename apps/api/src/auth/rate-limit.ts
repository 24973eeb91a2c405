import type { Redis } from 'ioredis';
import { RateLimiterMemory, RateLimiterRedis, RateLimiterRes } from 'rate-limiter-flexible';
import { ApiError } from '../http/api-error.ts';

/** Counts one request for `keyId`. Rejects with `RATE_LIMITED` if the key exceeds its limit. */
export type EnforceRateLimit = (keyId: string) => Promise<void>;

/** Shares counters through Redis, and falls back to per-process counters while Redis is unavailable. */
export function createRateLimiter(redis: Redis, requestsPerMinute: number): EnforceRateLimit {
  const limiterOptions = { points: requestsPerMinute, duration: 60 };
  const limiter = new RateLimiterRedis({
    ...limiterOptions,
    storeClient: redis,
    keyPrefix: 'trawl:rate',
    rejectIfRedisNotReady: true,
    inMemoryBlockOnConsumed: requestsPerMinute + 1,
    insuranceLimiter: new RateLimiterMemory(limiterOptions),
  });

  return async (keyId) => {
    try {
      await limiter.consume(keyId);
    } catch (rejection) {
      if (!(rejection instanceof RateLimiterRes)) throw rejection;
      const retryAfterS = Math.max(1, Math.ceil(rejection.msBeforeNext / 1000));
      throw new ApiError(
        'RATE_LIMITED',
        `This key may make ${requestsPerMinute} requests a minute. Try again in ${retryAfterS} s`,
        {
          headers: { 'Retry-After': String(retryAfterS) },
        },
      );
    }
  };
}
