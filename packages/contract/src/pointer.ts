/** Appends `key`, escaped, to the JSON Pointer `parent`. */
export function appendPointerKey(parent: string, key: string | number): string {
  return `${parent}/${typeof key === 'number' || !/[~/]/.test(key) ? key : key.replaceAll('~', '~0').replaceAll('/', '~1')}`;
}

/** Splits the JSON Pointer `pointer` into unescaped keys. */
export function parsePointer(pointer: string): string[] {
  return pointer
    .split('/')
    .slice(1)
    .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
}
