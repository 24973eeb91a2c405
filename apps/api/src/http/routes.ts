import { type Route, type RouteName, ROUTES } from '@trawl/contract/routes';
import type { Grant } from '@trawl/db/grants';
import type { Express, Request, Response } from 'express';
import type { z } from 'zod';
import type { Authorizer } from '../auth/authorizer.ts';
import type { EnforceRateLimit } from '../auth/rate-limit.ts';
import { readBody, type RawBody } from './read-body.ts';
import { type JsonText, sendJson } from './respond.ts';
import { parsePathIds, parseQuery, validateInput } from './validate.ts';

type RouteSchemaType<Name extends RouteName, Key extends string, Fallback> =
  (typeof ROUTES)[Name] extends Record<Key, z.ZodType<infer Value>> ? Value : Fallback;

/** A request that was authorized and validated against its entry in `ROUTES`. */
export interface RequestContext<Name extends RouteName> {
  name: Name;
  req: Request;
  res: Response;
  grant: Grant;
  workspaceId: string;
  /** Path parameters, as lowercase UUIDs. */
  ids: Record<'id' | 'delivery_id' | 'page_id' | 'run_id', string>;
  query: RouteSchemaType<Name, 'query', undefined>;
  body: RouteSchemaType<Name, 'body', undefined>;
  /** The body before schema validation, including unknown fields. */
  rawBody: (typeof ROUTES)[Name] extends { body: unknown } ? RawBody : undefined;
  /** Repeats authorization, for long polls and event streams. */
  reauthorize: () => Promise<unknown>;
}

export type Handlers<Names extends RouteName = RouteName> = {
  [Name in Names]: (context: RequestContext<Name>) => Promise<RouteSchemaType<Name, 'response', void> | JsonText>;
};

/** Registers every entry of `ROUTES`, so that each handler runs after authorization, rate limiting and validation. */
export function registerRoutes(
  app: Express,
  handlers: Handlers,
  authorizer: Authorizer,
  enforceRateLimit: EnforceRateLimit,
): void {
  for (const name of Object.keys(ROUTES) as RouteName[]) {
    const route: Route = ROUTES[name];
    const resourceName = /(\w+)s\/:id/.exec(route.path)?.[1];
    const handleRequest = handlers[name] as (
      context: Record<keyof RequestContext<RouteName>, unknown>,
    ) => Promise<object | JsonText | void>;

    app[route.method](route.path, async (req, res) => {
      res.locals.route = name;
      const reauthorize = (): Promise<Grant> => authorizer.authorize(req, route.permission);
      const grant = await reauthorize();
      const workspaceId = grant.workspace.id;
      res.locals.ids = { workspace_id: workspaceId, key_id: grant.keyId };
      await enforceRateLimit(grant.keyId);

      const ids = parsePathIds(req);
      if (resourceName) res.locals.ids[`${resourceName}_id`] = ids.id;
      const query = route.query && validateInput(route.query, parseQuery(req), 'query');
      const rawBody = route.body && (await readBody(req, route.maxBodyBytes));
      const body = route.body && validateInput(route.body, rawBody?.value, 'body');

      const responseBody = await handleRequest({
        name,
        req,
        res,
        grant,
        workspaceId,
        ids,
        query,
        body,
        rawBody,
        reauthorize,
      });
      if (responseBody) await sendJson(res, route.status, responseBody);
      else if (!res.headersSent) res.status(route.status).end();
    });
  }
}
