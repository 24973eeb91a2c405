const PYTHON_ANCHORS: Record<string, string> = { A: '^', Z: '$', z: '$' };

/** Compiles `pattern`, accepting Python syntax and JavaScript syntax that is invalid with the `u` flag. */
export function compilePattern(pattern: string): RegExp {
  const [prefix = '', flags = ''] = /^\(\?([ims]+)\)/.exec(pattern) ?? [];
  const source = pattern
    .slice(prefix.length)
    .replaceAll('(?P<', '(?<')
    // The `u` flag rejects unnecessary escapes such as `\-`, so they are converted to hex escapes.
    .replaceAll(/\\(.)/gs, (escape, char: string) =>
      /[ -/:-@[-`{-~]/.test(char) ? `\\x${char.charCodeAt(0).toString(16)}` : (PYTHON_ANCHORS[char] ?? escape),
    );
  try {
    return new RegExp(source, `${flags}u`);
  } catch (error) {
    // Without the `u` flag, `\p{L}` would compile and match the literal text "p{L}".
    if (/\\p\{/i.test(source)) throw error;
    return new RegExp(source, flags);
  }
}
