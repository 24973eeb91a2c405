import * as fc from 'fast-check';

export const PROPERTY_OPTIONS = { seed: 7, numRuns: 200 };
export const resultArbitrary = fc
  .dictionary(fc.string(), fc.jsonValue())
  .map((value) => JSON.parse(JSON.stringify(value)));
