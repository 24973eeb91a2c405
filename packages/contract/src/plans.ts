import { z } from 'zod';
import { AnyObject, createHttpUrlSchema, createLimitSchema, Cursor, Pagination, Timestamp } from './fields.ts';

export const PlanLocator = z.object({
  template: z.int().describe('The page template of the site that it applies to, from 1'),
  path: z.string().describe('The JSON Pointer of the value in the result; empty for an action that precedes reading'),
  locator: z.string().describe('Where the value is found, in readable form'),
});
export type PlanLocator = z.infer<typeof PlanLocator>;

export const PlanStatus = z.enum(['learning', 'active', 'suspended']);
export type PlanStatus = z.infer<typeof PlanStatus>;

export const Plan = z.object({
  id: z.uuid(),
  workspace_id: z.uuid(),
  status: PlanStatus,
  origin: z.string(),
  description: z.string(),
  json_schema: AnyObject,
  locale: z.string().nullable(),
  locators: z.array(PlanLocator),
  counts: z.object({ replays: z.int(), fallbacks: z.int(), audits: z.int(), failed_audits: z.int() }),
  last_failed_audit: z
    .object({ at: Timestamp, job_id: z.uuid().nullable(), crawl_id: z.uuid().nullable(), reason: z.string() })
    .nullable(),
  created_at: Timestamp,
  updated_at: Timestamp,
});
export type Plan = z.infer<typeof Plan>;

export const ListPlansQuery = z.object({
  origin: createHttpUrlSchema(2048).optional().describe('Only plans for the origin of this URL'),
  limit: createLimitSchema(100, 20),
  cursor: Cursor,
});

export const PlanList = z.object({ data: z.array(Plan), pagination: Pagination });
export type PlanList = z.infer<typeof PlanList>;
