import type { LocatedRow } from './list-locator.ts';
import { isInScope, type Scope } from './page-index.ts';

export interface MemberAssignment {
  /** Indexed like the rows. */
  membersByRow: LocatedRow<Scope>[][];
  unassignedMembers: LocatedRow<Scope>[];
}

/**
 * Assigns each of `members` to the row that contains it, or with `followsRecord` to the preceding row if that row's
 * parent contains it. Both arrays are in document order.
 */
export function assignMembers(
  members: LocatedRow<Scope>[],
  rows: LocatedRow<Scope>[],
  followsRecord: boolean,
): MemberAssignment {
  const assignment: MemberAssignment = { membersByRow: rows.map(() => []), unassignedMembers: [] };
  let rowIndex = -1;
  for (const member of members) {
    const [node] = member.source.nodes;
    if (!node) continue;
    while ((rows[rowIndex + 1]?.source.nodes[0]?.index ?? Infinity) <= node.index) rowIndex++;
    const record = rows[rowIndex]?.source;
    const parent = record?.nodes[0]?.parent;
    const extent = followsRecord && parent ? { ...member.source, nodes: [parent] } : record;
    (extent && isInScope(node, extent) ? assignment.membersByRow[rowIndex] : assignment.unassignedMembers)?.push(
      member,
    );
  }
  return assignment;
}
