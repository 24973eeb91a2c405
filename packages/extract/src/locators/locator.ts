import type { DateOrder } from '../values/date-tokens.ts';
import type { DecimalMark } from '../values/numerals.ts';

/** The conversion target of a located text. A URL is `text` that is read from the `url` source. */
export type ValueType = 'text' | 'number' | 'date' | 'date-time' | 'boolean';

export type Scalar = string | number | boolean;

/** An example value. Null states that the page or record has no such value. */
export type ExampleValue = Scalar | Scalar[] | null;

/** Matches one level of the indexed tree. */
export interface Step {
  tag: string;
  /** A class name, or an identifying attribute in the form `name=value`. */
  marker?: string;
  /** The index among siblings with the same tag. A negative index counts from the end. */
  position?: number;
  /** Markers of the example's siblings, which move to `position` when the value's element is absent. */
  excludedMarkers?: string[];
}

export type Selector =
  /** `sibling`: `steps` start at the element after the label. `prefix`: they start at an element that begins with it. */
  | { family: 'label'; relation: 'sibling' | 'prefix'; label: string; steps: Step[]; isExplicit: boolean }
  /** The body of the section whose heading is `label`. */
  | { family: 'label'; relation: 'section'; label: string; isExplicit: boolean }
  /** `steps` start at any element of the scope. */
  | { family: 'attributes'; steps: Step[] }
  /** `steps` start at a top-level node of the scope if `isRooted`, and otherwise at any node. */
  | { family: 'position'; steps: Step[]; isRooted: boolean }
  /** `title`, `url`, `meta.NAME`, or a schema.org type followed by a property path. */
  | { family: 'metadata'; path: string };

export type LocatorFamily = Selector['family'];

/** A position in a text: an occurrence of `delimiter`, where -1 is the last. Any digit matches "0". */
export interface Boundary {
  delimiter: string;
  occurrence: number;
  /** If true, a text without the delimiter is not trimmed on this side. Otherwise it has no value. */
  isOptional?: boolean;
  /** If true, the delimiter is the first word of the value. */
  isKept?: boolean;
}

/** Selects the part of a text that is the value. */
export type TextTransform =
  | { kind: 'trim'; after?: Boundary; before?: Boundary }
  /** The `index`-th substring whose sequence of character classes is `shape`. */
  | { kind: 'shape'; shape: string; index: number }
  /** The `index`-th number or date. */
  | { kind: 'number' | 'date'; index: number }
  | { kind: 'split'; separator: string };

/** Finds one value, or the members of an array, in a page or a record. Plain JSON. */
export interface Locator {
  selector: Selector;
  /** `url` for a link or image URL, or the name of an attribute. The default is the element's text. */
  source?: string;
  /** The numbers of leading and trailing children to leave out of the text. */
  omittedChildren?: [leading: number, trailing: number];
  transform?: TextTransform;
  /** If true, only the first of several matches is used. */
  takesFirst?: boolean;
}

/** How the located texts of one field become values. */
export interface ValueFormat {
  type: ValueType;
  isArray: boolean;
  /** Set if only this mark reproduces the examples. */
  decimal?: DecimalMark;
  /** Set if only this order reproduces the examples. */
  dateOrder?: DateOrder;
}

/** The locators that reproduce the examples of one field, most specific first. Plain JSON. */
export interface FieldLocator<Member = Locator> extends ValueFormat {
  locators: Member[];
  /** The beginning and end of each example's text, for `getShapeSimilarity`. */
  sampleTexts: string[];
}
