import { sampleEvenly } from './column-locators.ts';
import { getMembers, reproducesExample } from './fit-field.ts';
import type { ListField, LocatedRow, NestedListLocator } from './list-locator.ts';
import { induceTreeLocator, type ListInduction } from './list-locators.ts';
import { getPageScope, type PageIndex, type Scope } from './page-index.ts';
import { readTreeRows } from './read-rows.ts';
import { assignMembers } from './record-members.ts';

/** An array of objects that example records have. `fields` has the members of all examples, in order. */
export interface NestedListExamples {
  name: string;
  fields: ListField[];
  /** One per example record. */
  memberCounts: number[];
}

/** All members are verified, but induction uses only this many. */
const MAX_INDUCED_MEMBERS = 12;

/** Induces a list from `fields`, and each of `nestedLists` as a further list whose rows are assigned to its records. */
export function induceNestedListLocator(
  page: PageIndex,
  fields: ListField[],
  nestedLists: NestedListExamples[],
): ListInduction {
  const induction = induceTreeLocator(page, fields);
  if (induction.kind !== 'induced' || induction.locator.kind !== 'tree') return induction;
  const scope = getPageScope(page);
  const { rows } = readTreeRows(induction.locator.templates, scope);
  const locators: NestedListLocator[] = [];

  for (const nestedList of nestedLists) {
    const { name, memberCounts } = nestedList;
    const sampleFields = nestedList.fields.map((field) => ({
      ...field,
      values: sampleEvenly(field.values, MAX_INDUCED_MEMBERS),
    }));
    const memberInduction = induceTreeLocator(page, sampleFields);
    if (memberInduction.kind !== 'induced' || memberInduction.locator.kind !== 'tree')
      return { kind: 'members_not_found', fieldName: name };
    const { templates } = memberInduction.locator;
    const members = readTreeRows(templates, scope).rows;
    const reproducesExamples = (followsRecord: boolean): boolean => {
      const { membersByRow } = assignMembers(members, rows, followsRecord);
      let offset = 0;
      return memberCounts.every((memberCount, exampleIndex) => {
        const firstIndex = (offset += memberCount) - memberCount;
        return rows.some(
          (row, rowIndex) =>
            equalsExample(row, fields, exampleIndex) &&
            membersByRow[rowIndex]?.length === memberCount &&
            membersByRow[rowIndex].every((member, index) =>
              equalsExample(member, nestedList.fields, firstIndex + index),
            ),
        );
      });
    };
    const followsRecord = [false, true].find(reproducesExamples);
    if (followsRecord === undefined) return { kind: 'members_not_found', fieldName: name };
    locators.push({ name, templates, followsRecord });
  }
  return { kind: 'induced', locator: { ...induction.locator, nestedLists: locators } };
}

function equalsExample({ texts, source }: LocatedRow<Scope>, fields: ListField[], index: number): boolean {
  return fields.every(({ name, type, values }) => {
    const value = values[index] ?? null;
    return (
      getMembers(value).length === 0 ||
      reproducesExample(texts.get(name) ?? [], value, { type, locale: source.page.locale })
    );
  });
}
