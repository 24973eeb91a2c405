import type { Pagination } from '@trawl/contract/fields';

export async function* iteratePaginated<T>(
  fetchPage: (cursor?: string) => Promise<{ data: T[]; pagination: Pagination }>,
): AsyncGenerator<T> {
  let cursor: string | undefined;
  do {
    const { data, pagination } = await fetchPage(cursor);
    yield* data;
    cursor = pagination.next_cursor ?? undefined;
  } while (cursor);
}
