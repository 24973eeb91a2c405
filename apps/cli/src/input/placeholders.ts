const PLACEHOLDER = /\{([^{}"]+)\}/g;

/** Normalizes case, whitespace, underscores and Unicode form so that column names can be compared. */
export function normalizeColumnName(name: string): string {
  return name
    .normalize('NFKC')
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, ' ');
}

export function findPlaceholders(templates: string[]): string[] {
  return [
    ...new Set(templates.flatMap((template) => Array.from(template.matchAll(PLACEHOLDER), ([, name = '']) => name))),
  ];
}

export function interpolateText(template: string, getCell: (name: string) => string): string {
  return template.replace(PLACEHOLDER, (_match, name: string) => getCell(name));
}

/** Substitutes cell values. Percent-encodes them in the path, query and fragment, but not in the origin. */
export function interpolateUrl(template: string, getCell: (name: string) => string): string {
  return template.replace(PLACEHOLDER, (_match, name: string, offset: number) => {
    const prefix = template.slice(0, offset).replace(PLACEHOLDER, '').replace('://', '');
    if (/[?#]/.test(prefix)) return encodeURIComponent(getCell(name));
    return prefix.includes('/') ? getCell(name).split('/').map(encodeURIComponent).join('/') : getCell(name);
  });
}
