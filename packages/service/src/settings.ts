import { z } from 'zod';
import { StartupError } from './errors.ts';

export type Env = Record<string, string | undefined>;

export function createIntegerSchema(min: number, max: number): z.ZodCoercedNumber {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.coerce.number({ error }).int({ error }).min(min, { error }).max(max, { error });
}

export function createIntegerSetting(min: number, max: number, defaultValue: number): z.ZodDefault<z.ZodCoercedNumber> {
  return createIntegerSchema(min, max).default(defaultValue);
}

/** Settings shared by all services. */
export const SERVICE_SETTINGS = {
  DATABASE_URL: z.string().regex(/^postgres(ql)?:\/\//, 'must look like postgresql://user:password@host:5432/database'),
  REDIS_URL: z
    .string()
    .regex(/^(rediss?:\/\/|unix:\/|\/)/, 'must look like redis://host:6379 or unix:///path/to/socket'),
  TRAWL_SECRET_KEY: z.string().min(16, 'must be at least 16 characters; `openssl rand -hex 32` makes a good one'),
  TRAWL_ADMIN_TOKEN: z.string().optional(),
  TRAWL_HOST: z.string().default('127.0.0.1'),
  TRAWL_LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(['debug', 'info', 'warn', 'error', 'silent'], 'must be debug, info, warn, error or silent'))
    .default('info'),
  TRAWL_DRAIN_TIMEOUT_S: createIntegerSetting(0, 3660, 130),
};

/** Parses the variables in `shape` from `env`; blank means unset. The error lists every invalid name, but no value. */
export function readSettings<Shape extends z.ZodRawShape>(shape: Shape, env: Env): z.output<z.ZodObject<Shape>> {
  const rawValues = Object.fromEntries(Object.keys(shape).map((name) => [name, env[name]?.trim() || undefined]));
  const parsed = z.object(shape).safeParse(rawValues);
  if (parsed.success) return parsed.data;
  const messages = parsed.error.issues.map(({ path, message }) => {
    const name = String(path[0]);
    return rawValues[name] === undefined ? `${name} is not set` : `${name} ${message}`;
  });
  throw new StartupError([...new Set(messages)].join('\n'));
}
