import type { ColumnLocator } from './column-locators.ts';
import type { ExampleValue, FieldLocator, Locator, ValueFormat } from './locator.ts';

/** A field of a list, with its value in each example record. */
export interface ListField extends ValueFormat {
  name: string;
  values: ExampleValue[];
}

/** Matches one level of the path to a record: the tag, and at least one of `markers` unless that is empty. */
export interface PathStep {
  tag: string;
  markers: string[];
}

/** Describes records that consist of several sibling nodes, such as table rows, lines or a heading and a table. */
export interface SiblingRun {
  /** A node that matches the template's `path` belongs to a new record if this finds a value in it. */
  anchor: FieldLocator;
  /** The number of the record's nodes before its anchor node. */
  leadingCount: number;
  maxLength: number;
}

/** The nodes before a record, such as group headings, from the nearest of which it inherits a value. */
export interface GroupSource {
  /** One path for each markup that the examples' headings have. */
  paths: PathStep[][];
  /** True if every node on `paths` starts a group, whether or not it has a value. */
  isExclusive: boolean;
}

export interface Column<Member = Locator> extends ColumnLocator<Member> {
  name: string;
  /** True if every example has a value. */
  isExpected: boolean;
  group?: GroupSource;
}

/** The records of one markup. */
export interface RecordTemplate {
  /** From a top-level node of the scope to the record's element, or to the anchor node of its run. */
  path: PathStep[];
  run?: SiblingRun;
  columns: Column[];
  includesBoilerplate: boolean;
}

/** Reads the cell with the field key `key` of a detected record. */
export interface CellLocator extends Pick<Locator, 'transform'> {
  key: string;
  source: 'text' | 'url' | 'value';
}

/** Finds the members of an array of objects that each record has. */
export interface NestedListLocator {
  name: string;
  templates: RecordTemplate[];
  /** True if members follow their record, as they do a heading. Otherwise they are inside it. */
  followsRecord: boolean;
}

/** Finds the records of a list in any page of its template. Plain JSON. */
export type ListLocator =
  | { kind: 'tree'; templates: RecordTemplate[]; nestedLists?: NestedListLocator[] }
  | { kind: 'record_set'; signature: string; label: string; columns: Column<CellLocator>[] };

export interface LocatedRow<Source> {
  source: Source;
  /** By column name. Empty if the record lacks the value. */
  texts: Map<string, string[]>;
  /** The mean resemblance of the record's own values to the examples, from 0 to 1. */
  score: number;
  /** True if the examples have a number, date or URL, and the record has none. */
  hasOnlyText: boolean;
}
