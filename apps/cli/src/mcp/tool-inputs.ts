import { addDefaultScheme } from '@trawl/client/default-scheme';
import type { Extraction } from '@trawl/client/extraction';
import { schemaFromFields } from '@trawl/client/fields';
import { TIERS } from '@trawl/client/tiers';
import type { JsonObject } from '@trawl/contract/json';
import { z } from 'zod';

// The default is below 60 s, a common tool-call timeout in MCP hosts.
export const WaitS = z
  .number()
  .min(0)
  .max(3600)
  .default(50)
  .describe('Seconds to wait for the end before returning the status.');

export const ExtractInput = z.object({
  description: z.string().describe('What to find, in plain words.'),
  schema: z
    .record(z.string(), z.unknown())
    .optional()
    .describe('JSON Schema of the answer, with "type": "object". Give this or fields.'),
  fields: z.string().optional().describe('Short for a schema: "name, price:number, tags:string[]".'),
  list: z.boolean().optional().describe('With fields: return every matching item, as {items: [...]}.'),
  urls: z.array(z.string()).optional().describe('Pages to start from. Without any, Trawl searches the web.'),
  tier: z.enum(TIERS).optional().describe('Which model; none reads structured data with no model.'),
  timeout_s: z.int().optional().describe("The job's time budget; 120 by default."),
  locale: z.string().optional().describe('BCP 47 tag to request pages in, such as de-DE.'),
  timezone: z.string().optional().describe('IANA time zone of the browser, such as Europe/Berlin.'),
  token_budget: z.int().optional().describe('The most tokens that the job may spend.'),
  reuse_plans: z.boolean().optional().describe('True when asking the same question of many pages of one site.'),
  wait_s: WaitS,
});

export function toExtraction(
  input: z.infer<typeof ExtractInput>,
): Extraction<JsonObject> & { urls: string[] | undefined } {
  const { description, schema, fields, list, tier, locale, timezone } = input;
  if ((schema === undefined) === (fields === undefined)) throw new Error('give either schema or fields');
  return {
    description,
    schema: fields === undefined ? (schema as JsonObject) : schemaFromFields(fields, { list }),
    urls: input.urls?.map(addDefaultScheme),
    tier,
    timeoutS: input.timeout_s,
    locale,
    timezone,
    tokenBudget: input.token_budget,
    reusePlans: input.reuse_plans,
  };
}
