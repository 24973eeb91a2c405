import { _, type Ajv, type CodeKeywordDefinition, Name } from 'ajv';

/** Names of the error array and the error count in Ajv's generated code. */
const ERROR_LIST = new Name('vErrors');
const ERROR_COUNT = new Name('errors');

/**
 * After each failed reference Ajv copies all accumulated errors, which is quadratic in the length of an array.
 * This patch collects each reference's errors in a new array and appends them to the previous errors.
 */
export function patchReferenceKeywords(ajv: Ajv): void {
  for (const keyword of ['$ref', '$dynamicRef', '$recursiveRef']) {
    const definition = ajv.getKeyword(keyword) as CodeKeywordDefinition | false;
    if (!definition) continue;
    const { code } = definition;
    definition.code = (cxt) => {
      if (!cxt.allErrors) return code(cxt);
      const { gen } = cxt;
      const previousErrors = gen.const('earlier', ERROR_LIST);
      gen.assign(ERROR_LIST, null).assign(ERROR_COUNT, 0);
      gen.block(() => code(cxt));
      gen.if(previousErrors, () => {
        gen.forOf('error', _`${ERROR_LIST} ?? []`, (error) => gen.code(_`${previousErrors}.push(${error})`));
        gen.assign(ERROR_LIST, previousErrors).assign(ERROR_COUNT, _`${previousErrors}.length`);
      });
    };
  }
}
