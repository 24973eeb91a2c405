import type { Json, JsonObject } from '@trawl/contract/json';
import { appendPointerKey } from '@trawl/contract/pointer';
import { isContainer, type LocatedValue } from './layout.ts';

/** One line of the JSON view: an inline value, or the `bracket` that opens or closes a container. */
export interface JsonLine extends LocatedValue {
  depth: number;
  name?: string;
  bracket?: string;
  comma: boolean;
}

/** Items of longer arrays render on one line each, to stay below the browser's maximum scroll height. */
const LONG_LIST_THRESHOLD = 200;
const MAX_VALUES_PER_LINE = 100;

export function buildJsonLines(result: JsonObject): JsonLine[] {
  const lines: JsonLine[] = [];

  function appendLines(line: JsonLine, inLongList: boolean): void {
    const { value, pointer, depth } = line;
    const members =
      isContainer(value) && !(inLongList && countValues(value) <= MAX_VALUES_PER_LINE) ? getMembers(value) : [];
    if (members.length === 0) {
      lines.push(line);
      return;
    }
    const isList = Array.isArray(value);
    lines.push({ ...line, bracket: isList ? '[' : '{', comma: false });
    members.forEach(([key, member], index) => {
      const name = typeof key === 'string' ? key : undefined;
      const comma = index < members.length - 1;
      appendLines(
        { pointer: appendPointerKey(pointer, key), value: member, depth: depth + 1, name, comma },
        isList && members.length > LONG_LIST_THRESHOLD,
      );
    });
    lines.push({ ...line, name: undefined, bracket: isList ? ']' : '}' });
  }

  appendLines({ pointer: '', value: result, depth: 0, comma: false }, false);
  return lines;
}

export function getMembers(container: Json[] | JsonObject): [string | number, Json][] {
  return Array.isArray(container) ? [...container.entries()] : Object.entries(container);
}

function countValues(value: Json): number {
  return isContainer(value) ? Object.values(value).reduce<number>((sum, member) => sum + countValues(member), 1) : 1;
}
