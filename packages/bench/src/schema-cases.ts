import { readFile } from 'node:fs/promises';
import type { Json, JsonObject } from '@trawl/contract/json';
import { createSchemaTextValidator } from '@trawl/schema/text-validator';
import { createSchemaValidator, type SchemaValidator } from '@trawl/schema/validator';
import { quantile } from 'simple-statistics';
import { formatNumber, measureDuration } from './measure/statistics.ts';

/** One line of the cases file. */
interface SchemaCase {
  id: string;
  schema: JsonObject;
  valid: Json[];
  invalid: Json[];
}

type Durations = Record<'compile' | 'check', number[]>;

/** Validates labelled instances against real-world schemas and prints each result that differs from its label. */
export async function runSchemaCases(file: string): Promise<void> {
  const lines = (await readFile(file, 'utf8')).split('\n').filter((line) => line.trim());
  const textValidator = createSchemaTextValidator();
  const validator = createSchemaValidator(textValidator);
  const durations: Durations = { compile: [], check: [] };
  let passedCount = 0;
  for (const line of lines) {
    const schemaCase = JSON.parse(line) as SchemaCase;
    const mismatches = await findMismatches(schemaCase, validator, durations).catch((error: unknown) => [
      String(error),
    ]);
    for (const mismatch of mismatches) console.log(`${schemaCase.id}: ${mismatch}`);
    if (mismatches.length === 0) passedCount += 1;
  }
  await textValidator.close();

  console.log(
    `${passedCount} of ${lines.length} schemas validated every instance correctly (${durations.check.length} instances)`,
  );
  for (const [phase, ms] of Object.entries(durations)) {
    console.log(
      `${phase}: median ${formatNumber(quantile(ms, 0.5))} ms, 95th percentile ${formatNumber(quantile(ms, 0.95))} ms`,
    );
  }
  if (passedCount < lines.length) process.exitCode = 1;
}

async function findMismatches(
  { schema, valid, invalid }: SchemaCase,
  validator: SchemaValidator,
  durations: Durations,
): Promise<string[]> {
  durations.compile.push((await measureDuration(() => validator.compile(schema))).ms);
  const mismatches: string[] = [];
  for (const [index, instance] of [...valid, ...invalid].entries()) {
    const { ms, value: violations } = await measureDuration(() => validator.validate(schema, instance));
    const [firstViolation] = violations;
    durations.check.push(ms);
    if (index < valid.length && firstViolation)
      mismatches.push(`rejected a valid instance: ${firstViolation.instancePath} ${firstViolation.message}`);
    if (index >= valid.length && !firstViolation) mismatches.push(`accepted invalid instance ${index - valid.length}`);
  }
  return mismatches;
}
