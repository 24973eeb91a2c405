const JSON_TOKEN_PATTERN = /"[^"\\]*(?:\\.[^"\\]*)*"|[{}[\],:]|[^\s"{}[\],:]+/g;

export interface MemberSource {
  /** The source text without insignificant whitespace. */
  text: string;
  /** 0 for a string or number, 1 for a flat object or array, and so on. */
  depth: number;
}

/**
 * Returns the source text of each top-level member of `json`, which must be a valid JSON object. `JSON.parse` is lossy:
 * it reorders integer-like keys such as "2024" and rounds large numbers.
 */
export function parseMemberSources(json: string): Map<string, MemberSource> {
  const members = new Map<string, MemberSource>();
  let member: MemberSource | undefined;
  let depth = -1;
  for (const token of json.match(JSON_TOKEN_PATTERN) ?? []) {
    if (token === '{' || token === '[') depth++;
    if (depth === 0 && '{:,}'.includes(token)) {
      if (token === ',') member = undefined;
    } else if (member) {
      member.text += token;
      member.depth = Math.max(member.depth, depth);
    } else {
      member = { text: '', depth: 0 };
      members.set(JSON.parse(token) as string, member);
    }
    if (token === '}' || token === ']') depth--;
  }
  return members;
}
