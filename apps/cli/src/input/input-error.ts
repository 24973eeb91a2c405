import { TrawlError } from '@trawl/client/errors';

/** Creates an `INVALID_INPUT` error for an invalid argument or input file. */
export function createInputError(message: string): TrawlError {
  return new TrawlError('INVALID_INPUT', message);
}
