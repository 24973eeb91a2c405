import type { z } from 'zod';

const TYPE_NAMES: Record<string, string> = {
  string: 'a string',
  number: 'a number',
  int: 'an integer',
  boolean: 'true or false',
  array: 'an array',
  object: 'a JSON object',
};

const FORMAT_NAMES: Record<string, string> = { uuid: 'a UUID', datetime: 'an ISO 8601 date and time' };
const SIZE_UNITS: Record<string, string> = { string: 'character', array: 'item' };

/** A Zod error map whose messages follow a field name. A message that a schema defines takes precedence. */
export function describeIssue(issue: z.core.$ZodRawIssue): string {
  if (issue.input === undefined) return 'is required';
  switch (issue.code) {
    case 'invalid_type':
      return `must be ${TYPE_NAMES[issue.expected] ?? issue.expected}`;
    case 'too_big':
      return describeBound(issue.origin, issue.inclusive === false ? 'less than' : 'at most', issue.maximum);
    case 'too_small':
      return describeBound(issue.origin, issue.inclusive === false ? 'more than' : 'at least', issue.minimum);
    case 'invalid_value':
      return `must be one of ${issue.values.map(String).join(', ')}`;
    case 'invalid_format':
      return `must be ${FORMAT_NAMES[issue.format] ?? 'in a valid format'}`;
    case 'unrecognized_keys':
      return `has unknown fields: ${issue.keys.join(', ')}`;
    default:
      return 'is not valid';
  }
}

function describeBound(origin: string, comparison: string, bound: number | bigint): string {
  const unit = SIZE_UNITS[origin];
  return unit ? `must have ${comparison} ${bound} ${unit}${bound === 1 ? '' : 's'}` : `must be ${comparison} ${bound}`;
}
