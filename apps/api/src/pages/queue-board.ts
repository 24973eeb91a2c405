import type { Queues } from '@trawl/queue/queues';
import { ADMIN_CHALLENGE, isAdmin } from '@trawl/service/admin';
import { type RequestHandler, type Response, Router } from 'express';
import { ApiError, createUnavailableError } from '../http/api-error.ts';
import { INLINE_STYLE_DIRECTIVES, createSecurityHeadersMiddleware } from './security-headers.ts';

export const QUEUE_BOARD_PATH = '/admin/queues';

/**
 * Serves Bull Board read-only. Postgres is the source of truth, so queue edits have no effect, and pausing a queue
 * would get its jobs reaped. Read-only access also prevents CSRF through the browser's cached Basic credentials.
 */
export function createQueueBoardRouter(queues: Queues, adminToken: string | undefined): Router {
  let boardHandler: Promise<RequestHandler> | undefined;
  return Router().use(
    createSecurityHeadersMiddleware({ ...INLINE_STYLE_DIRECTIVES, baseUri: ["'self'"] }),
    async (req, res, next) => {
      if (!isAdmin(req.headers.authorization, adminToken)) {
        throw new ApiError('UNAUTHENTICATED', 'Sign in as "admin", with TRAWL_ADMIN_TOKEN as the password', {
          headers: { 'WWW-Authenticate': ADMIN_CHALLENGE },
        });
      }
      if (req.method !== 'GET' && req.method !== 'HEAD') {
        throw new ApiError('PERMISSION_DENIED', 'The queue board is read-only. Cancel a job through the API instead');
      }
      if (queues.redis.status !== 'ready') {
        throw createUnavailableError('Redis is unavailable. Jobs remain queued in Postgres until it recovers');
      }
      removeExternalLinks(res);
      boardHandler ??= loadBoard(queues);
      (await boardHandler)(req, res, next);
    },
  );
}

/** Bull Board's template links a font stylesheet on another host, which the CSP blocks, and has no option to omit it. */
function removeExternalLinks(res: Response): void {
  const render = res.render.bind(res);
  res.render = (view: string, options?: object): void =>
    render(view, options, (error, html) =>
      error ? res.req.next?.(error) : void res.send(html.replaceAll(/<link [^>]*href="https:[^>]*>/g, '')),
    );
}

async function loadBoard(queues: Queues): Promise<RequestHandler> {
  const [{ createBullBoard }, { BullMQAdapter }, { ExpressAdapter }] = await Promise.all([
    import('@bull-board/api'),
    import('@bull-board/api/bullMQAdapter'),
    import('@bull-board/express'),
  ]);
  const serverAdapter = new ExpressAdapter().setBasePath(QUEUE_BOARD_PATH);
  createBullBoard({
    serverAdapter,
    queues: Object.values(queues.bull).map((queue) => new BullMQAdapter(queue, { readOnlyMode: true })),
    options: { uiConfig: { boardTitle: 'Trawl queues' } },
  });
  return serverAdapter.getRouter() as RequestHandler;
}
