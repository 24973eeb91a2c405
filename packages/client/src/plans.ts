import type { Plan, PlanList } from '@trawl/contract/plans';
import { iteratePaginated } from './paginate.ts';
import type { CallOptions, Transport } from './transport.ts';

export interface PlanFilter extends CallOptions {
  /** Any URL of a site. */
  origin?: string | undefined;
  /** Page size. */
  limit?: number | undefined;
  cursor?: string | undefined;
}

export interface Plans {
  /** Returns one response of `list`. */
  fetchList(filter?: PlanFilter): Promise<PlanList>;
  /** Yields every plan, newest first. */
  list(filter?: Omit<PlanFilter, 'cursor'>): AsyncGenerator<Plan>;
  get(id: string, options?: CallOptions): Promise<Plan>;
  /** The next job with `reuse_plans` starts to learn it again. */
  delete(id: string, options?: CallOptions): Promise<void>;
}

export function createPlansApi(transport: Transport): Plans {
  const fetchList: Plans['fetchList'] = ({ signal, ...query } = {}) =>
    transport.callRoute('listPlans', { query, signal });
  return {
    fetchList,
    list: (filter) => iteratePaginated((cursor) => fetchList({ limit: 100, ...filter, cursor })),
    get: (id, options) => transport.callRoute('getPlan', { ...options, params: { id } }),
    delete: (id, options) => transport.callRoute('deletePlan', { ...options, params: { id } }),
  };
}
