import { createHmac } from 'node:crypto';
import type { Pagination } from '@trawl/contract/fields';
import { createInvalidFieldError } from './api-error.ts';

/** `listKey` identifies the paginated list. A cursor is valid only with the `listKey` that it was encoded with. */
export interface CursorCodec {
  /** `nextPosition` is the start of the next page, or undefined on the last page. */
  buildPagination(listKey: string, nextPosition: string | undefined): Pagination;
  decodeCursor(listKey: string, cursor: string | undefined): string | undefined;
}

const SIGNATURE_BYTES = 12;

/** Signs cursors with an HMAC, so `decodeCursor` returns only positions that `buildPagination` encoded. */
export function createCursorCodec(secretKey: string): CursorCodec {
  function encodeCursor(listKey: string, position: string): string {
    const signature = createHmac('sha256', secretKey).update(`cursor ${listKey} ${position}`).digest();
    return Buffer.concat([signature.subarray(0, SIGNATURE_BYTES), Buffer.from(position)]).toString('base64url');
  }

  return {
    buildPagination: (listKey, nextPosition) => ({
      next_cursor: nextPosition === undefined ? null : encodeCursor(listKey, nextPosition),
      has_more: nextPosition !== undefined,
    }),
    decodeCursor(listKey, cursor) {
      if (!cursor) return undefined;
      const position = Buffer.from(cursor, 'base64url').subarray(SIGNATURE_BYTES).toString();
      if (encodeCursor(listKey, position) !== cursor)
        throw createInvalidFieldError('cursor', 'is not a next_cursor of this list');
      return position;
    },
  };
}
