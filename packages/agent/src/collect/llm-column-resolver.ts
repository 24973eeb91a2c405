import type { Json } from '@trawl/contract/json';
import type { LlmColumnResolver } from '@trawl/extract/mapping/column-sources';
import type { Column } from '@trawl/extract/mapping/compile-mapping';
import pMap from 'p-map';
import { z } from 'zod';
import type { AgentContext } from '../context.ts';
import { formatCurrentDate } from '../current-date.ts';
import { QueryTooLargeError } from '../query-model.ts';
import type { Task } from '../task.ts';
import { ToolError } from '../tools/tool-error.ts';

const MAX_BATCH_ROWS = 50;
const MAX_BATCH_CHARS = 40_000;
const MAX_ROW_CHARS = 200_000;
const MAX_CONCURRENT_CALLS = 4;

/** Creates a resolver that sends rows to the model in batches. Answers are cached by question and text. */
export function createLlmColumnResolver(queryModel: AgentContext['queryModel'], task: Task): LlmColumnResolver {
  const answersByQuestion = new Map<string, Map<string, Json>>();

  return async (column, texts) => {
    const valueSchema = buildValueSchema(column);
    const instructions = [
      `Numbered rows of a list follow, gathered for this task: ${task.description}`,
      `Answer for every row, by its number n: ${column.rule.ask}`,
      `Each value is ${column.schemaNode.format ? `in the format ${column.schemaNode.format}, or ` : ''}null if the row does not say. Invent nothing.`,
      `Today is ${formatCurrentDate(task.timezone)}.`,
    ].join('\n');
    const question = instructions + JSON.stringify(z.toJSONSchema(valueSchema));
    const answers = answersByQuestion.get(question) ?? new Map<string, Json>([['', null]]);
    answersByQuestion.set(question, answers);

    async function resolveBatch(batch: string[]): Promise<void> {
      const rows = batch.map((text, index) => `${index + 1}. ${text.replace(/\s+/g, ' ')}`).join('\n');
      // Answers carry the row number `n`, so that a skipped row cannot shift later answers.
      const replySchema = z
        .object({ answers: z.array(z.object({ n: z.number(), value: valueSchema })) })
        .refine((reply) => batch.every((_, index) => reply.answers.some(({ n }) => n === index + 1)));
      for (const answer of (await queryModel(instructions, rows, replySchema)).answers) {
        const text = batch[answer.n - 1];
        if (text !== undefined) answers.set(text, answer.value);
      }
    }

    async function resolveOrSplitBatch(batch: string[]): Promise<void> {
      try {
        await resolveBatch(batch);
      } catch (error) {
        if (!(error instanceof QueryTooLargeError) || batch.length === 1) throw error;
        const middleIndex = Math.ceil(batch.length / 2);
        await resolveOrSplitBatch(batch.slice(0, middleIndex));
        await resolveOrSplitBatch(batch.slice(middleIndex));
      }
    }

    const unansweredTexts = [...new Set(texts)].filter((text) => !answers.has(text));
    if (unansweredTexts.some((text) => text.length > MAX_ROW_CHARS))
      throw new ToolError(`Some texts for ${column.name} are too long to ask about; name a narrower one.`);
    await pMap(splitIntoBatches(unansweredTexts), resolveOrSplitBatch, { concurrency: MAX_CONCURRENT_CALLS });
    return texts.map((text) => answers.get(text) ?? null);
  };
}

function buildValueSchema({ schemaNode, isList }: Column): z.ZodType<Json> {
  const enumValues = schemaNode.enumValues.filter((enumValue) => typeof enumValue === 'string');
  const stringSchema = enumValues.length > 0 ? z.enum(enumValues) : z.string();
  const schemaByType: Partial<Record<typeof schemaNode.type, z.ZodType<Json>>> = {
    number: z.number(),
    integer: z.number(),
    boolean: z.boolean(),
  };
  const itemSchema = schemaByType[schemaNode.type] ?? stringSchema;
  return (isList ? z.array(itemSchema) : itemSchema).nullable();
}

function splitIntoBatches(texts: string[]): string[][] {
  const batches: string[][] = [];
  let charCount = 0;
  for (const text of texts) {
    const batch = batches.at(-1);
    charCount += text.length;
    if (batch && batch.length < MAX_BATCH_ROWS && charCount <= MAX_BATCH_CHARS) batch.push(text);
    else {
      batches.push([text]);
      charCount = text.length;
    }
  }
  return batches;
}
