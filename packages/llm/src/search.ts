export interface SearchHit {
  url: string;
  title: string;
  snippet: string;
}

export type SearchOutcome =
  | { kind: 'found'; hits: SearchHit[] }
  /** `isUnsupported` means that no other query would succeed with this search provider. */
  | { kind: 'failed'; reason: string; isUnsupported?: boolean };

export type WebSearch = (query: string) => Promise<SearchOutcome>;
