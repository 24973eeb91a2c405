import { type Endpoint, ENDPOINTS } from '@trawl/contract/endpoints';
import type { ErrorBody } from '@trawl/contract/error-body';
import { isJsonObject } from '@trawl/contract/json';
import type { Identity } from '@trawl/contract/permissions';
import { parseRetryAfterMs } from '@trawl/contract/retry-after';
import type { RouteName, ROUTES } from '@trawl/contract/routes';
import { nanoid } from 'nanoid';
import type { z } from 'zod';
import { ApiError, TrawlError } from './errors.ts';
import { withRetries } from './retry.ts';

export interface Connection {
  /** Base URL of the API, such as `http://127.0.0.1:4280`. */
  url: string;
  /** If omitted, requests authenticate with the browser's session cookie. */
  apiKey?: string | undefined;
  /** If omitted, it is resolved from the credential with one additional request. */
  workspaceId?: string | undefined;
  /** Maximum number of retries after a transient error. Defaults to 4. */
  retries?: number | undefined;
}

export interface CallOptions {
  signal?: AbortSignal | undefined;
}

export interface CreateOptions extends CallOptions {
  /** Defaults to a random key per call, so that retries cannot create duplicates. */
  idempotencyKey?: string | undefined;
}

interface Request extends CreateOptions {
  params?: Record<string, string>;
  query?: Record<string, string | number | boolean | Record<string, string> | undefined>;
  body?: object;
  headers?: Record<string, string>;
  retries?: number;
}

export type RouteResponse<N extends RouteName> = (typeof ROUTES)[N] extends { response: infer R }
  ? z.output<R>
  : undefined;

export interface Transport {
  retryCount: number;
  callRoute<N extends RouteName>(name: N, request?: Request): Promise<RouteResponse<N>>;
  /** Sends one request without retries and passes the response to `readBody`. Network errors are `CONNECTION_FAILED`. */
  sendRequest<T>(name: RouteName, request: Request, readBody: (response: Response) => Promise<T>): Promise<T>;
}

export function createTransport(connection: Connection): Transport {
  const baseUrl = connection.url.trim().replace(/\/+$/, '');
  const apiKey = connection.apiKey?.trim();
  if (!/^https?:\/\//i.test(baseUrl) || !URL.canParse(baseUrl)) {
    throw new TrawlError('INVALID_INPUT', `url must be an http or https URL, not ${JSON.stringify(baseUrl)}`);
  }
  if (apiKey && !/^[!-~]+$/.test(apiKey))
    throw new TrawlError('INVALID_INPUT', 'the API key contains whitespace, control or non-ASCII characters');
  const retryCount = connection.retries ?? 4;
  let workspaceId = connection.workspaceId;

  async function buildUrl(route: Endpoint, { params, query = {}, signal }: Request): Promise<URL> {
    if (route.path.includes(':workspace_id'))
      workspaceId ??= (await callRoute('getIdentity', { signal, retries: 0 })).workspace_id;
    const values: Record<string, string | undefined> = { ...params, workspace_id: workspaceId };
    const url = new URL(
      baseUrl + route.path.replace(/:(\w+)/g, (_match, name: string) => encodePathSegment(name, values[name])),
    );
    for (const [name, value] of Object.entries(query)) {
      if (typeof value === 'object')
        for (const key of Object.keys(value)) url.searchParams.set(`${name}[${key}]`, String(value[key]));
      else if (value !== undefined) url.searchParams.set(name, String(value));
    }
    return url;
  }

  async function sendRequest<T>(
    name: RouteName,
    request: Request,
    readBody: (response: Response) => Promise<T>,
  ): Promise<T> {
    const route: Endpoint = ENDPOINTS[name];
    const url = await buildUrl(route, request);
    const headers = new Headers(request.headers);
    if (apiKey) headers.set('authorization', `Bearer ${apiKey}`);
    if (request.body) headers.set('content-type', 'application/json');
    if (request.idempotencyKey) headers.set('idempotency-key', request.idempotencyKey);
    const body = request.body && JSON.stringify(request.body);
    try {
      const response = await fetch(url, { method: route.method.toUpperCase(), headers, body, signal: request.signal });
      if (!response.ok) throw await toApiError(response);
      return await readBody(response);
    } catch (cause) {
      request.signal?.throwIfAborted();
      if (cause instanceof TrawlError) throw cause;
      throw new TrawlError('CONNECTION_FAILED', `could not reach Trawl at ${baseUrl}`, { cause });
    }
  }

  async function callRoute<N extends RouteName>(name: N, request: Request = {}): Promise<RouteResponse<N>> {
    const route: Endpoint = ENDPOINTS[name];
    const keyedRequest = { ...request, idempotencyKey: route.idempotent && (request.idempotencyKey ?? nanoid()) };
    const readBody = async (response: Response): Promise<unknown> =>
      response.status === 204 ? undefined : response.json();
    const responseBody = await withRetries(() => sendRequest(name, keyedRequest, readBody), {
      retries: request.retries ?? retryCount,
      isIdempotent: route.idempotent ?? (route.method === 'get' || route.method === 'patch'),
      signal: request.signal,
    });
    // Update the cached `workspaceId`, because a new session may belong to a different workspace.
    if (name === 'getIdentity' || name === 'createSession')
      workspaceId = connection.workspaceId ?? (responseBody as Identity).workspace_id;
    return responseBody as RouteResponse<N>;
  }

  return { retryCount, callRoute, sendRequest };
}

/** Rejects an empty or dots-only `value`, which would make the URL resolve to a different route. */
function encodePathSegment(name: string, value = ''): string {
  if (/^\.*$/.test(value)) throw new TrawlError('INVALID_INPUT', `${name} must be a UUID`);
  return encodeURIComponent(value);
}

async function toApiError(response: Response): Promise<ApiError> {
  const body: unknown = await response.json().catch(() => null);
  const isTrawlError = isJsonObject(body) && typeof body.code === 'string' && typeof body.message === 'string';
  const fallbackBody: ErrorBody = {
    code: 'UNAVAILABLE',
    message: `${new URL(response.url).origin} returned HTTP ${response.status} without a Trawl error body`,
  };
  return new ApiError(
    response.status,
    isTrawlError ? (body as unknown as ErrorBody) : fallbackBody,
    (parseRetryAfterMs(response.headers.get('retry-after')) ?? 0) / 1000,
  );
}
