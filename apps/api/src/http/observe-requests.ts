import { randomUUID } from 'node:crypto';
import type { RouteName } from '@trawl/contract/routes';
import type { Log } from '@trawl/service/log';
import { Histogram, type Registry } from '@trawl/service/metrics';
import type { RequestHandler } from 'express';

declare global {
  namespace Express {
    /** Fields of the request's log line. */
    interface Locals {
      requestId: string;
      route?: RouteName;
      ids: Record<string, string | undefined>;
      failure?: unknown;
    }
  }
}

/** nginx's status code for a client that disconnected before the response. */
const CLIENT_CLOSED_REQUEST = 499;
const REQUEST_ID_PATTERN = /^[\w.:-]{1,128}$/;

/** Returns middleware that assigns a request id, then logs the request and records its duration on close. */
export function observeRequests(log: Log, registry: Registry): RequestHandler {
  const durationHistogram = new Histogram({
    name: 'trawl_http_request_duration_seconds',
    help: 'Time from a request to the end of its response',
    labelNames: ['route', 'status'],
    buckets: [0.002, 0.005, 0.01, 0.025, 0.1, 0.5, 2, 10, 60],
    registers: [registry],
  });

  return (req, res, next) => {
    const startedAt = performance.now();
    const { method, path } = req;
    const clientRequestId = req.get('x-request-id') ?? '';
    res.locals.requestId = REQUEST_ID_PATTERN.test(clientRequestId) ? clientRequestId : randomUUID();
    res.setHeader('X-Request-Id', res.locals.requestId);

    res.on('close', () => {
      const { requestId, route = 'other', ids, failure } = res.locals;
      const status = res.headersSent ? res.statusCode : CLIENT_CLOSED_REQUEST;
      const durationMs = performance.now() - startedAt;
      durationHistogram.observe({ route, status }, durationMs / 1000);
      const logFields = { request_id: requestId, method, path, status, ms: Math.round(durationMs), ...ids };
      if (failure) log.error({ ...logFields, err: failure }, 'request failed');
      else log.info(logFields, 'request');
    });
    next();
  };
}
