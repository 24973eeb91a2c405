import type { JsonObject } from '@trawl/contract/json';
import type { Evidence } from '@trawl/contract/trace';
import type { LoadedPage, PageLoader } from '@trawl/fetch/page-loader';
import { createSchemaNode } from '@trawl/schema/schema-node';
import { findEvidence } from '../evidence/find-evidence.ts';
import { createPageScope } from './property-scope.ts';
import { resolveList } from './resolve-list.ts';
import { createSchemaMapper } from './schema-mapper.ts';
import { UnresolvedFieldError } from './unresolved-field-error.ts';

export interface StructuredDataOptions {
  schema: JsonObject;
  /** The loaded seed pages. */
  pages: LoadedPage[];
  loader: PageLoader;
  /** The pagination deadline, in milliseconds since the epoch. */
  deadline?: number;
}

export type StructuredDataResult =
  | { kind: 'extracted'; result: JsonObject; evidence: Evidence[]; sources: string[] }
  | { kind: 'unresolved'; error: string };

/** Maps the pages' structured data to `schema` by property name. Fails if any value is ambiguous. */
export async function extractStructuredData({
  schema,
  pages,
  loader,
  deadline = Infinity,
}: StructuredDataOptions): Promise<StructuredDataResult> {
  const schemaNode = createSchemaNode(schema);
  const scopes = pages.map(({ view }) => createPageScope(view));
  const mapper = createSchemaMapper((path, array) => resolveList({ schema, path, array, pages, loader, deadline }));
  try {
    const result = await mapper.mapObject(schemaNode, scopes, [], '');
    const { evidence, sources } = findEvidence(result, [], mapper.citations);
    if (mapper.citations.size > 0) return { kind: 'extracted', result, evidence, sources };
    throw new UnresolvedFieldError(schemaNode.propertyNames, 'the page has no structured data by such a name');
  } catch (error) {
    if (error instanceof UnresolvedFieldError) return { kind: 'unresolved', error: error.message };
    throw error;
  }
}
