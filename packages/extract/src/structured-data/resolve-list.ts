import type { JsonObject } from '@trawl/contract/json';
import type { LoadedPage, PageLoader } from '@trawl/fetch/page-loader';
import { collectRows, openList } from '../mapping/collect-rows.ts';
import { compileMapping } from '../mapping/compile-mapping.ts';
import type { Row } from '../mapping/stored-rows.ts';
import { describeStatus } from '../pagination/describe-status.ts';
import type { ArrayField } from './list-relevance.ts';
import { findBestMatch, type RecordSetMatch } from './record-set-matcher.ts';
import { resolveEntityList } from './resolve-entity-list.ts';
import type { ListResolver } from './schema-mapper.ts';
import { UnresolvedFieldError } from './unresolved-field-error.ts';
import { findRowError } from './verify-rows.ts';

interface ListRequest extends ArrayField {
  schema: JsonObject;
  pages: LoadedPage[];
  loader: PageLoader;
  deadline: number;
}

/** Resolves an array from each page's record set whose fields match the item properties, or else from entities. */
export async function resolveList(request: ListRequest): ReturnType<ListResolver> {
  const { pages, path } = request;
  const matches = pages.map((page) => ({ page, match: findBestMatch(page.view, request) }));
  const unmatched = matches.find(({ match }) => !match);
  if (unmatched && matches.some(({ match }) => match))
    throw new UnresolvedFieldError([path.join('.')], `${unmatched.page.view.url} has no such list`);
  if (unmatched) {
    const items = resolveEntityList(
      pages.map(({ view }) => view),
      request,
    );
    return items && { items };
  }

  let rows: Row[] = [];
  const visitedUrls = new Set<string>();
  for (const { page, match } of matches) {
    // Skip a seed that was already loaded as a later page of an earlier seed's list.
    if (!match || visitedUrls.has(page.view.url)) continue;
    rows = rows.concat(await collectSetRows(page, match, request, visitedUrls));
  }
  return { rows };
}

async function collectSetRows(
  start: LoadedPage,
  { set, fields }: RecordSetMatch,
  { schema, path, loader, deadline }: ListRequest,
  visitedUrls: Set<string>,
): Promise<Row[]> {
  const into = path.join('.');
  const mapping = await compileMapping({ into, fields }, schema);
  const rejectLlmColumn = (): never => {
    throw new UnresolvedFieldError([into], 'it needs judgement');
  };
  const collected = await collectRows(openList({ loader, start, set, deadline }), mapping, rejectLlmColumn);
  const {
    status,
    convertedRows,
    recommendationHeading,
    ambiguousCells: [ambiguousCell],
  } = collected;
  if (status.kind !== 'complete')
    throw new UnresolvedFieldError(
      [into],
      `the list may go on after ${convertedRows.length} rows: ${describeStatus(status)}`,
    );
  if (recommendationHeading)
    throw new UnresolvedFieldError([into], `the rows under "${recommendationHeading}" may not belong to the list`);
  if (ambiguousCell) {
    const { columnName, text, reason } = ambiguousCell;
    throw new UnresolvedFieldError([`${into}.${columnName}`], `"${text?.slice(0, 80)}" ${reason}`);
  }
  const rowError = findRowError(convertedRows, mapping.outputs, set, start.view);
  if (rowError) throw new UnresolvedFieldError([into], rowError);
  const rowUrls = convertedRows.map(({ record }) => record.url);
  const rows = collected.rows.filter((_, index) => !visitedUrls.has(rowUrls[index] ?? ''));
  for (const url of rowUrls) visitedUrls.add(url);
  const { repeatedRowCount } = collected;
  const isDoubled = repeatedRowCount * 2 === rows.length;
  // A document has no second layout, so the rows that it repeats are data.
  if (rows.length > 0 && repeatedRowCount > 0 && (isDoubled || set.nodeIndex !== undefined)) {
    const subject = isDoubled ? 'every row' : `${repeatedRowCount} rows`;
    throw new UnresolvedFieldError([into], `the page gives ${subject} twice`);
  }
  return rows;
}
