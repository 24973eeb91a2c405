import type { Json } from '@trawl/contract/json';
import type { PageAction } from '@trawl/fetch/page-loader';
import type { Target } from '@trawl/reader/model/page-model';
import { z } from 'zod';
import type { ListLocator } from '../locators/list-locator.ts';
import type { FieldLocator, ValueFormat } from '../locators/locator.ts';
import type { Mapping } from '../mapping/mapping.ts';
import type { ValueLocator } from './member-filter.ts';

/** Increase it when stored plans would be misread. A plan of another version is relearned. */
export const PLAN_FORMAT_VERSION = 2;

/** Identifies a link or control without its id, which differs between jobs. */
export type TargetSelector = Pick<Target, 'kind' | 'label'>;

/** Loads one more page view. `pageIndex` 0 is the seed, and `n` is the view that the n-th step loaded. */
export type PlanStep = { pageIndex: number } & (
  | { kind: 'open'; target: TargetSelector }
  /** The `id` of `action` is empty, and is resolved from `target`. */
  | { kind: 'act'; action: PageAction; target?: TargetSelector }
);

/** Finds one scalar, or all members of an array. */
export interface ValuePlan extends FieldLocator<{ locator: ValueLocator; isConfirmed: boolean }> {
  /** True if most examples with a value had an explicit label. */
  requiresLabel: boolean;
  /** The number of locator families that must find the value. */
  minFamilyCount: number;
  /** True if several examples had no value. */
  allowsAbsence: boolean;
  /** The labels that only the examples with a value had. If a page has one, the value is not absent. */
  presenceLabels: string[];
  /** True if an example's page repeated a member, and no answer did. */
  dropsDuplicates: boolean;
  keepsLineBreaks: boolean;
  /** Samples of the next sibling's text, where it has the same markup as a scalar's. */
  nextTexts: string[];
  /** Set if each example was the smallest or largest among the values with the same markup. */
  extremum?: 'min' | 'max';
  /** For arrays: the text and markup adjacent to the members in the examples. */
  surroundings?: {
    words?: string[];
    nextSiblings: string[];
    /** True if a node with the members' markup followed them in every example, so that it belongs to the layout. */
    hasFixedSibling: boolean;
  };
}

/** The blocks of the example pages that could contain a field's value. */
export interface BlockProfile {
  /** `money` has a currency symbol, and `named_money` a code or word. */
  kinds: ('money' | 'named_money' | 'date' | 'phone')[];
  keywords: string[];
  /** By block signature: a hash of the blocks' wording if it was the same in all examples, and otherwise null. */
  wordings: Record<string, string | null>;
  /** Hashes of the blocks' words, such as "you save", which identify a block that has moved. */
  phrases: string[];
  /** Hashes of the single words of those phrases. */
  words: string[];
  /** Hashes of each block's signature with a word such as "sale" that it had. */
  saleKeys: string[];
}

export interface FieldPlan extends ValueFormat {
  pointer: string;
  pageIndex: number;
  /** One entry, or one per part for an array whose members are in unrelated elements. None if no example had a value. */
  values: ValuePlan[];
  /** How the model represents a missing value. Without `value`, it omits the property. */
  absence?: { value?: Json };
  blocks: BlockProfile;
  /** Set if the field cannot be replayed. */
  blockedReason?: string;
}

export interface ListPlan {
  pointer: string;
  pageIndex: number;
  /** The detected record set with this signature, unless `locator` is set. */
  signature: string;
  /** The set's heading, if the page had other sets with its signature. */
  label?: string;
  locator?: ListLocator;
  mapping: Mapping;
  /** Undefined follows the detected pagination. */
  next?: 'none' | { urlTemplate: string } | TargetSelector;
  /** The record sets of links, by signature, and the drop-downs whose pages or options are all collected. */
  each?: ({ signature: string } | TargetSelector)[];
  /** Set if `mapping` has a constant that may be valid only for the page at this URL. */
  url?: string;
  /** The names and keys of the set's fields. A row with another field may contain a value that `mapping` omits. */
  fieldKeys: string[];
  /** Hashes of the review notes that the model accepted. */
  acceptedNotes: string[];
}

/** One of the model's answers. */
export interface PlanExample {
  url: string;
  /** The values outside lists, by JSON Pointer. */
  values: Record<string, Json>;
  /** The loader's notices for the pages, such as a failed request, with digits removed. */
  notices: string[];
  /** The compressed page models, by `pageIndex`. Empty if the answer has only lists. */
  pages: string[];
}

/** The steps, fields and lists that extract a result from the pages of one layout. */
export interface Template {
  steps: PlanStep[];
  fields: FieldPlan[];
  lists: ListPlan[];
  /** Hashes of the texts that all example pages have. Such a text is part of the layout, not a value. */
  staticTexts: string[];
  /** The signatures of all blocks of the example pages, if a field can be absent. */
  blockSignatures: string[];
  /** Oldest first. */
  examples: PlanExample[];
}

/** The templates for one description, schema and origin. JSON-serializable. */
export interface Plan {
  /** Most recently updated first. */
  templates: Template[];
  /** The number of answers that the plan has learned from. */
  answerCount: number;
  /** While set, nothing is replayed. It ends after `remainingAnswers` further answers without its cause. */
  suspension?: { cause: 'failed_audit' | 'derived_value'; remainingAnswers: number };
}

const Objects = z.array(z.looseObject({}));
const StoredPlan = z.looseObject({
  answerCount: z.int(),
  templates: z.array(z.looseObject({ steps: Objects, fields: Objects, lists: Objects, examples: Objects })),
});

export function createEmptyPlan(): Plan {
  return { templates: [], answerCount: 0 };
}

/** Returns an empty plan if `dataJson` is of another format or cannot be read. */
export function parsePlan(formatVersion: number, dataJson: string): Plan {
  try {
    const data: unknown = formatVersion === PLAN_FORMAT_VERSION && JSON.parse(dataJson);
    return StoredPlan.safeParse(data).success ? (data as Plan) : createEmptyPlan();
  } catch {
    return createEmptyPlan();
  }
}

export function isTemplateReady({ fields }: Template): boolean {
  return fields.every(({ blockedReason }) => blockedReason === undefined);
}

export function canReplay({ suspension, templates }: Plan): boolean {
  return !suspension && templates.some(isTemplateReady);
}
