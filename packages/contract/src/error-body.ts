import { z } from 'zod';
import { ERROR_STATUS, type ErrorCode } from './errors.ts';

export const ErrorBody = z.object({
  code: z.enum(Object.keys(ERROR_STATUS) as ErrorCode[]),
  message: z.string(),
  details: z.array(z.object({ field: z.string(), message: z.string() })).optional(),
});
export type ErrorBody = z.infer<typeof ErrorBody>;
