import { z } from 'zod';
import type { ToolDefinition } from './model.ts';

/** Converts a tool with a Zod `input` schema to the definition that is sent to the model. */
export function declareTool(tool: { name: string; description: string; input: z.ZodType }): ToolDefinition {
  const { $schema: _draft, ...schema } = z.toJSONSchema(tool.input, { io: 'input', override: omitObviousKeywords });
  return { name: tool.name, description: tool.description, inputSchema: schema };
}

/** Saves the tokens of keywords that tell a model nothing. Arguments are still validated against all of them. */
function omitObviousKeywords({ jsonSchema: schema }: { jsonSchema: z.core.JSONSchema.BaseSchema }): void {
  if (schema.minLength === 1) delete schema.minLength;
  if (schema.minItems === 1) delete schema.minItems;
  if (JSON.stringify(schema.additionalProperties) === '{}') delete schema.additionalProperties;
}
