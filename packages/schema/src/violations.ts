/** One validation error, as reported by Ajv. */
export interface Violation {
  instancePath: string;
  keyword: string;
  message: string;
  params: Record<string, unknown>;
  /** The percent-encoded form of a URL that browsers accept and `format: uri` rejects. */
  encodedUri?: string;
}

const MAX_DESCRIBED_VIOLATIONS = 20;

/** Formats the first `MAX_DESCRIBED_VIOLATIONS` violations, one per line. */
export function describeViolations(violations: Violation[]): string {
  const lines = violations.slice(0, MAX_DESCRIBED_VIOLATIONS).map(({ instancePath, message, params }) => {
    const detail =
      params.additionalProperty ?? params.unevaluatedProperty ?? params.allowedValues ?? params.allowedValue;
    const suffix = detail === undefined ? '' : `: ${JSON.stringify(detail).slice(0, 300)}`;
    return `result${instancePath} ${message}${suffix}`;
  });
  if (violations.length > MAX_DESCRIBED_VIOLATIONS)
    lines.push(`and ${violations.length - MAX_DESCRIBED_VIOLATIONS} more`);
  return lines.join('\n');
}
