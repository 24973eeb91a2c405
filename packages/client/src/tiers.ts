/** Validated client-side because the API treats an unknown tier as `default`, so a misspelt `none` would use a model. */
export const TIERS = ['fast', 'default', 'best', 'none'] as const;
