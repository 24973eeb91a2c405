import { TEXT_TAG } from '@trawl/reader/dom/dom-node';
import { hasValueOfType, inferFormat, matchesExample, type ValueContext } from './example-values.ts';
import type { ExampleValue, FieldLocator, Locator, Scalar, TextTransform, ValueFormat } from './locator.ts';
import { LINE_TAG } from './page-index.ts';
import { toSampleText } from './words.ts';

/** An example value, and the page or record (`Source`) that has it. */
export interface FieldExample<Source> {
  source: Source;
  value: ExampleValue;
}

/** Returns the texts that `locator` finds in `source`. */
export type LocatorReader<Member, Source> = (locator: Member, source: Source) => string[];

export interface FittedLocator<Member> {
  locator: Member;
  /** The number of non-null examples that the locator reproduces. */
  hitCount: number;
  /** The number of null examples for which it finds a value. */
  nullViolationCount: number;
  /** The number of hits that also have the example's case and punctuation. */
  literalHitCount: number;
}

/** Returns the `texts` that hold a value of the field's type. A single value is found only if they are all equal. */
export function selectValueTexts(texts: string[], { isArray }: ValueFormat, context: ValueContext): string[] {
  const valueTexts = texts.filter((text) => hasValueOfType(text, context));
  if (isArray) return valueTexts;
  return valueTexts.every((text) => text === valueTexts[0]) ? valueTexts.slice(0, 1) : [];
}

export function getMembers(value: ExampleValue): Scalar[] {
  return value === null ? [] : [value].flat();
}

export function reproducesExample(texts: string[], value: ExampleValue, context: ValueContext): boolean {
  const members = getMembers(value);
  return (
    texts.length === members.length &&
    members.every((member, index) => matchesExample(texts[index] ?? '', member, context))
  );
}

/** Returns the distinct `candidates` that reproduce at least one example and contradict no non-null example. */
export function fitLocators<Member, Source>(
  candidates: Member[],
  examples: FieldExample<Source>[],
  read: LocatorReader<Member, Source>,
  context: ValueContext,
): FittedLocator<Member>[] {
  const distinctCandidates = new Map(candidates.map((locator) => [JSON.stringify(locator), locator])).values();
  return [...distinctCandidates].flatMap((locator) => {
    const fitted = { locator, hitCount: 0, literalHitCount: 0, nullViolationCount: 0 };
    for (const { source, value } of examples) {
      const texts = read(locator, source);
      if (texts.length === 0) continue;
      if (getMembers(value).length === 0) fitted.nullViolationCount++;
      else if (reproducesExample(texts, value, context)) fitted.hitCount++;
      else return [];
      if (texts.join().replace(/\s+/g, ' ') === getMembers(value).join().replace(/\s+/g, ' '))
        fitted.literalHitCount += Number(context.type === 'text');
    }
    return fitted.hitCount > 0 ? fitted : [];
  });
}

/** Builds the field locator, with the format and sample texts of what `locators` find in the examples. */
export function createFieldLocator<Member, Source>(
  { type, isArray }: ValueFormat,
  locators: Member[],
  examples: FieldExample<Source>[],
  read: LocatorReader<Member, Source>,
  context: ValueContext,
): FieldLocator<Member> {
  const pairs = examples.flatMap(({ source, value }) => {
    const texts =
      locators
        .values()
        .map((locator) => read(locator, source))
        .find(({ length }) => length > 0) ?? [];
    return getMembers(value).flatMap((example, index) =>
      texts[index] === undefined ? [] : { text: texts[index], example },
    );
  });
  const sampleTexts = [...new Set(pairs.map(({ text }) => toSampleText(text)))];
  return { type, isArray, ...inferFormat(pairs, context), locators, sampleTexts };
}

/** Ranks a transform by how many assumptions it makes about the text. Lower is safer. */
export function getTransformRank(transform: TextTransform | undefined): number {
  if (transform?.kind === 'shape') return 2;
  if (transform?.kind !== 'trim') return 0;
  return [transform.after, transform.before].some((boundary) => boundary?.delimiter === ' ') ? 3 : 1;
}

/** Ranks a locator by how likely it is to find a different value in another page or record. Lower is safer. */
export function getLocatorRank({ selector, source, omittedChildren, transform }: Locator): number {
  const selectorRank =
    selector.family === 'label'
      ? selector.isExplicit || selector.relation === 'section'
        ? 0
        : 2
      : selector.family === 'position'
        ? selector.isRooted
          ? 2
          : 3
        : 1;
  const sourceRank = source === undefined || source === 'url' || source === 'datetime' ? 0 : 2;
  // A line or text node holds only part of a value that has a line break or inline markup.
  const tag = 'steps' in selector ? selector.steps.at(-1)?.tag : undefined;
  const untrimmedRank = tag === TEXT_TAG ? 1.5 : tag === LINE_TAG || omittedChildren ? 0.5 : 0;
  // Delimiters are least ambiguous within one line.
  const fragmentRank = transform?.kind === 'trim' ? Number(tag !== LINE_TAG) / 2 : untrimmedRank;
  return 5 * (getTransformRank(transform) + sourceRank) + selectorRank + fragmentRank;
}

export function hasExplicitLabel({ selector }: Locator): boolean {
  return selector.family === 'label' && (selector.isExplicit || selector.relation === 'section');
}
