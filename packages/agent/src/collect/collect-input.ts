import { Mapping } from '@trawl/extract/mapping/mapping';
import { z } from 'zod';

const MAX_EXAMPLE_COUNT = 5;

/** Omits rarely needed options to save prompt tokens. The tool result mentions each of them when it applies. */
export const COLLECT_DESCRIPTION = `Copies all rows of a record set, across pages, into an array of the schema. \
Call finish in the same reply, with {"$rows":"R1"} as that array, or an array of these to join sets; it is skipped if the rows need review.
fields maps each item property (dotted if nested) to a field, converted to the schema's type: {"name":"title","url":"title"}; a scalar item is "value". \
Or to a rule object with: from: a field, or [a,b] for a, else b (with join: separator, both); take: url|text; \
match: RE2 regex, keeps group 1; split: separator; part: index of the piece or number; map: {text:value}, key * for others; \
value: constant or fallback, null if no field has it; detail: a label, heading or JSON-LD name on the row's own page (* for all its text); \
ask: a question for a model per row, only if judgement is needed.
where: [{"field":"price","op":"<","value":50}], on a property or field; op: = != < <= > >= has lacks.
If no set fits, omit set and fields and give examples: 1-5 result items (the first two, the last, any unusual one), \
long text as "first words … last words". Code finds the rest: {"$rows":"examples"}.
detail_examples: the same for properties on a row's own page, after you open one.
each: ids of a set of links, links, tabs or a drop-down; collects from every page or option, whose label is the field source.`;

/** The input as the model sees it. `CollectRequest` validates the values that are `unknown` here. */
export const CollectInput = z.looseObject({
  set: z.string().optional(),
  into: z.string().describe('Dotted path of the array, if several').optional(),
  fields: z.unknown().meta({ type: 'object' }).optional(),
  examples: z.unknown().meta({ type: 'array', items: {} }).optional(),
  detail_examples: z.unknown().meta({ type: 'array', items: {} }).optional(),
  each: z
    .unknown()
    .meta({ type: 'array', items: { type: 'string' } })
    .optional(),
  where: z
    .unknown()
    .meta({ type: 'array', items: { type: 'object' } })
    .optional(),
  sort: z.string().describe('Property; -price descends').optional(),
  limit: z.unknown().meta({ type: 'integer' }).optional(),
  next: z.string().describe('none for this page only, or the id of an unusual next control').optional(),
});
export type CollectInput = z.infer<typeof CollectInput>;

/** Declares `collect` for a schema whose arrays hold only scalars, until the model first calls it. */
export const BRIEF_COLLECT_DECLARATION = {
  description: `Copies a field of every row of a record set, across pages, into an array of the schema: fields is {"value":"FIELD"}. \
If no set fits, give only examples: the first two items and the last. \
Call finish in the same reply, with {"$rows":"R1"} or {"$rows":"examples"} as that array. \
For filters, conversions, detail pages or tabs, first call it without input.`,
  input: CollectInput.pick({ set: true, into: true, fields: true, examples: true, next: true }),
};

const toArray = (value: unknown): unknown[] => (Array.isArray(value) ? value : [value]);

export const CollectRequest = Mapping.extend({
  set: z.string().optional(),
  next: z.string().optional(),
  fields: Mapping.shape.fields.default({}),
  examples: z.preprocess(toArray, z.array(z.json()).min(1).max(MAX_EXAMPLE_COUNT)).optional(),
  detail_examples: z
    .preprocess(toArray, z.array(z.record(z.string(), z.json())).min(1).max(MAX_EXAMPLE_COUNT))
    .optional(),
  each: z.preprocess(toArray, z.array(z.string()).min(1)).optional(),
});
export type CollectRequest = z.infer<typeof CollectRequest>;
