import { domainToASCII } from 'node:url';
import { Ajv, type FuncKeywordDefinition, type Options } from 'ajv';
import draft04 from 'ajv-draft-04';
import formats from 'ajv-formats';
import { Ajv2019 } from 'ajv/dist/2019.js';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { stringify } from 'safe-stable-stringify';
import { patchReferenceKeywords } from './append-errors.ts';
import { compilePattern } from './patterns.ts';

export interface Draft {
  /** Matches the `$schema` URIs of this draft. */
  schemaUriPattern: RegExp;
  /** Validates schemas against the draft's meta-schema. User schemas are never added to it. */
  metaValidator: Ajv;
  /** Creates an instance for one schema, so that `$id` values are isolated between jobs. */
  createAjv(): Ajv;
}

type AjvClass = new (options: Options) => Ajv;

const OPTIONS: Options = {
  strict: false,
  logger: false,
  ownProperties: true,
  code: { optimize: false, regExp: Object.assign((pattern: string) => compilePattern(pattern), { code: 'pattern' }) },
};

const REPLACED_KEYWORDS: (FuncKeywordDefinition & { keyword: string })[] = [
  {
    // Ajv's implementation compares every pair of objects, which is quadratic.
    keyword: 'uniqueItems',
    type: 'array',
    errors: false,
    error: { message: 'must NOT have duplicate items' },
    validate: (unique: boolean, items: unknown[]) =>
      !unique || new Set(items.map((item) => stringify(item))).size === items.length,
  },
  {
    // Allows for rounding error: in binary floating point, 19.99 is not an exact multiple of 0.01.
    keyword: 'multipleOf',
    type: 'number',
    errors: false,
    error: { message: ({ schema }) => `must be multiple of ${String(schema)}` },
    validate(divisor: number, value: number) {
      const quotient = value / divisor;
      return Math.abs(quotient - Math.round(quotient)) <= Math.abs(quotient) * 4 * Number.EPSILON;
    },
  },
];

const percentEncodeNonAscii = (text: string): string => text.toWellFormed().replaceAll(/\P{ASCII}+/gu, encodeURI);

/** Tuples of an internationalized format, its ASCII base format, and the conversion to ASCII. */
const INTERNATIONAL_FORMATS = [
  ['iri', 'uri', percentEncodeNonAscii],
  ['iri-reference', 'uri-reference', percentEncodeNonAscii],
  ['idn-email', 'email', (text: string) => text.replaceAll(/\P{ASCII}/gu, 'x')],
  ['idn-hostname', 'hostname', domainToASCII],
] as const;

function instantiateAjv(Class: AjvClass, options: Options): Ajv {
  const ajv = new Class({ ...OPTIONS, ...options });
  for (const definition of REPLACED_KEYWORDS) ajv.removeKeyword(definition.keyword).addKeyword(definition);
  patchReferenceKeywords(ajv);
  return ajv;
}

function addFormats(ajv: Ajv): Ajv {
  formats.default(ajv, { keywords: false });
  for (const [name, base, toAscii] of INTERNATIONAL_FORMATS) {
    const format = formats.default.get(base) as RegExp | ((text: string) => boolean);
    ajv.addFormat(name, (text) => (format instanceof RegExp ? format.test(toAscii(text)) : format(toAscii(text))));
  }
  return ajv;
}

/**
 * Returns the supported drafts, in the order used for a schema without `$schema`. A caller that compiles under a timeout
 * needs `compilesEagerly`, because a timeout during the compilation of a meta-schema would corrupt the shared instance.
 */
export function loadDrafts({ compilesEagerly = true } = {}): Draft[] {
  const classes: [RegExp, AjvClass][] = [
    [/2020-12/, Ajv2020],
    [/2019-09/, Ajv2019],
    [/draft-0[67]/, Ajv],
    [/draft-04/, draft04.default],
  ];
  return classes.map(([schemaUriPattern, Class]) => {
    const metaValidator = instantiateAjv(Class, {});
    if (compilesEagerly) void metaValidator.validateSchema({});
    const options = { meta: false, validateSchema: false, allErrors: true, verbose: true };
    return { schemaUriPattern, metaValidator, createAjv: () => addFormats(instantiateAjv(Class, options)) };
  });
}
