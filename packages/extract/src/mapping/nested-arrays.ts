import { isJsonObject, type Json } from '@trawl/contract/json';
import type { Cell } from '@trawl/reader/page-view';
import type { LocatedRow } from '../locators/list-locator.ts';
import { ABSENT, type Conversion, createValueConversion } from '../values/conversion.ts';
import { assembleRow } from './assemble-row.ts';
import type { OutputColumn } from './compile-mapping.ts';
import { type CellSource, convertColumn } from './convert-column.ts';

export function createLocatedCell(texts: string[] | undefined, isArray: boolean): Cell | null {
  if (!texts?.length) return null;
  const text = texts.join('\n');
  return isArray ? { text, value: texts } : { text, ...(/^https?:\/\/\S+$/.test(text) && { url: text }) };
}

/** Creates the cell of an array of objects. Its `value` has each member's texts by column name. */
export function createMembersCell(members: LocatedRow<unknown>[]): Cell | null {
  if (members.length === 0) return null;
  return {
    text: members.map(({ texts }) => [...texts.values()].flat().join(' ')).join('\n'),
    value: members.map(({ texts }) => Object.fromEntries(texts)),
  };
}

/** Converts cells of `createMembersCell` to arrays of objects. Each property is one column across all `sources`. */
export function convertMembersColumn(
  sources: CellSource[],
  outputs: OutputColumn[],
  locale: Intl.Locale | null,
): Conversion[] {
  const membersBySource = sources.map(({ cell, url }) =>
    [cell?.value ?? []].flat().flatMap((member) => (isJsonObject(member) ? { member, url } : [])),
  );
  const columns = outputs.map((output) => {
    const memberSources = membersBySource.flat().map(({ member, url }) => {
      const texts = [member[output.name]].flat().filter((text) => typeof text === 'string');
      return { cell: createLocatedCell(texts, output.isList), url };
    });
    return { output, memberSources, conversions: convertColumn(memberSources, output, locale) };
  });
  let memberIndex = -1;
  return membersBySource.map((members) => {
    let ambiguity: Conversion | undefined;
    const values = members.map(({ url }): Json => {
      memberIndex++;
      const cells = new Map(
        columns.map(({ output, memberSources, conversions }) => [
          output,
          { source: memberSources[memberIndex] ?? { cell: null, url }, conversion: conversions[memberIndex] ?? ABSENT },
        ]),
      );
      ambiguity ??= cells.values().find(({ conversion }) => conversion.kind === 'ambiguous')?.conversion;
      return assembleRow({ record: { url, cells: [] }, cells }, outputs).value;
    });
    return ambiguity ?? (values.length > 0 ? createValueConversion(values) : ABSENT);
  });
}
