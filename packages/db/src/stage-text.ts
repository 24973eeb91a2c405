import { Prisma } from './generated/client.ts';

/** Serializing a parameter of this length blocks the event loop for a few milliseconds. */
export const MAX_PARAMETER_CHARS = 1_000_000;

/**
 * Sends `text` in parts, and returns an SQL expression for it that is valid until `tx` ends. The parts are held in
 * transaction-local settings, which need no privilege and write nothing to disk, unlike a temporary table.
 */
export async function stageText(tx: Prisma.TransactionClient, text: string): Promise<Prisma.Sql> {
  const parts: Prisma.Sql[] = [];
  for (let start = 0, end = 0; start < text.length; start = end) {
    end = start + MAX_PARAMETER_CHARS;
    // Keeps a surrogate pair in one part.
    if ((text.codePointAt(end - 1) ?? 0) > 0xffff) end++;
    const name = `trawl.text_part_${parts.length}`;
    await tx.$executeRaw`SELECT octet_length(set_config(${name}, ${text.slice(start, end)}, true))`;
    parts.push(Prisma.sql`current_setting(${name})`);
  }
  return Prisma.sql`concat(${Prisma.join(parts)})`;
}
