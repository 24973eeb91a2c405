import type { Json } from '@trawl/contract/json';
import { IMAGE_FIELD_WORDS } from '@trawl/lexicon/property-names';
import { buildAlternation } from '@trawl/lexicon/terms';
import { TIME_UNIT_WORDS } from '@trawl/lexicon/time-units';
import type { Cell } from '@trawl/reader/page-view';
import type { SchemaNode } from '@trawl/schema/schema-node';
import type { Citation } from '../evidence/citations.ts';
import { buildQuote } from '../evidence/quote.ts';
import type { Column } from '../mapping/compile-mapping.ts';
import { convertColumn, isUrlColumn } from '../mapping/convert-column.ts';
import { isIsoDuration } from '../values/durations.ts';
import { parseLocale } from '../values/locale.ts';
import { findProperties, RANK } from './page-properties.ts';
import type { PageProperty } from './page-property.ts';
import { getNameKeys, splitName } from './property-names.ts';
import type { PropertyScope } from './property-scope.ts';
import { UnresolvedFieldError } from './unresolved-field-error.ts';
import type { VerifiedProperty } from './verify-product.ts';

export interface CitedValue extends Citation {
  value: Json;
  contradiction?: string;
}

/** Fields that fall back to page-level metadata if the page's entities have conflicting values. */
const PAGE_LEVEL_FIELDS = new Set(['title', 'description', 'url', 'image']);
const IMAGE_FIELD = new RegExp(buildAlternation(IMAGE_FIELD_WORDS));
const TIME_UNIT_SUFFIX = new RegExp(` (?:in )?${buildAlternation(...Object.values(TIME_UNIT_WORDS))}$`);

/** Returns the value of the field at `path`, if any. Throws `UnresolvedFieldError` if `scopes` have conflicting values. */
export function resolveScalar(schemaNode: SchemaNode, scopes: PropertyScope[], path: string[]): CitedValue | undefined {
  const column = createColumn(schemaNode, path);
  let candidates = scopes.flatMap((scope) => convertProperties(scope, scope.properties, column, path));
  if (hasConflict(candidates) && getNameKeys(column.name).some((key) => PAGE_LEVEL_FIELDS.has(key))) {
    const pageCandidates = scopes.flatMap((scope) => {
      const pageProperties = scope.properties.filter(({ rank }) => rank >= RANK.meta);
      return convertProperties(scope, pageProperties, column, path);
    });
    if (pageCandidates.length > 0) candidates = pageCandidates;
  }
  // By convention, the first of an entity's images is the primary one.
  const isImageUrl = isUrlColumn(column) && splitName(column.name).some((word) => IMAGE_FIELD.test(word));
  if ((scopes.length === 1 && isImageUrl) || !hasConflict(candidates)) return rejectContradicted(candidates, path)[0];

  const values = [...new Set(candidates.map(({ value }) => JSON.stringify(value).slice(0, 60)))].slice(0, 3);
  throw new UnresolvedFieldError([path.join('.')], `there is more than one value for it (${values.join(', ')})`);
}

/** Returns all values for the array of scalars at `path`. */
export function resolveScalarList(item: SchemaNode, scopes: PropertyScope[], path: string[]): CitedValue[] {
  const column = createColumn(item, path);
  return rejectContradicted(
    scopes.flatMap((scope) => convertProperties(scope, scope.properties, column, path, true)),
    path,
  );
}

function rejectContradicted(candidates: CitedValue[], path: string[]): CitedValue[] {
  const candidate = candidates.find(({ contradiction }) => contradiction);
  if (candidate)
    throw new UnresolvedFieldError([path.join('.')], `"${candidate.quote.slice(0, 80)}" ${candidate.contradiction}`);
  return candidates;
}

function createColumn(schemaNode: SchemaNode, path: string[]): Column {
  return { name: path.at(-1) ?? '', rule: {}, schemaNode, isList: false };
}

function hasConflict(candidates: CitedValue[]): boolean {
  return new Set(candidates.map(({ value }) => JSON.stringify(value))).size > 1;
}

function convertProperties(
  { url, lang }: PropertyScope,
  properties: PageProperty[],
  column: Column,
  path: string[],
  isList = false,
): CitedValue[] {
  const matches: VerifiedProperty[] = findColumnProperties(properties, column);
  const contradiction = matches.find((match) => match.contradiction)?.contradiction;
  if (matches[0]?.rank === RANK.boilerplate) {
    const reason = 'stands in a sidebar, header, footer or cart, and may be about something else';
    throw new UnresolvedFieldError([path.join('.')], `"${matches[0].cell.text.slice(0, 80)}" ${reason}`);
  }
  // `keywords` is a comma-separated string.
  const cells = matches.flatMap(({ label, cell }) =>
    isList && label === 'keywords' ? cell.text.split(/\s*,\s*/).map((text): Cell => ({ text })) : cell,
  );
  return convertColumn(
    cells.map((cell) => ({ cell, url })),
    column,
    parseLocale(lang),
  ).flatMap((conversion, index) => {
    const text = cells[index]?.text || (cells[index]?.url ?? '');
    const quote = buildQuote(text, { start: 0, end: text.length });
    if (conversion.kind === 'ambiguous')
      throw new UnresolvedFieldError([path.join('.')], `"${quote.slice(0, 80)}" ${conversion.reason}`);
    return conversion.kind === 'value' ? { value: conversion.value, url, quote, contradiction } : [];
  });
}

/** A numeric field such as `prep_time_minutes` also matches `prepTime`, if that is an ISO 8601 duration. */
function findColumnProperties(properties: PageProperty[], { name, schemaNode }: Column): PageProperty[] {
  const matches = findProperties(properties, name);
  const stem = splitName(name).join(' ').replace(TIME_UNIT_SUFFIX, '');
  if (matches.length > 0 || (schemaNode.type !== 'number' && schemaNode.type !== 'integer')) return matches;
  return findProperties(properties, stem).filter(({ cell }) => isIsoDuration(cell.text));
}
