import type { PageLoader, PageLoaderFactory, SessionSettings } from '@trawl/fetch/page-loader';
import { createPageParser } from '@trawl/fetch/page-parser';

/** Opens a session on the first `openPage` call, so that a job that loads no page holds no browser context. */
export function createLazyPageLoader(
  factory: Pick<PageLoaderFactory, 'openSession'>,
  signal: AbortSignal,
  settings?: SessionSettings,
  parser = createPageParser(signal),
): PageLoader {
  let pendingSession: Promise<PageLoader> | undefined;
  let session: PageLoader | undefined;
  return {
    ids: parser.ids,
    get pagesLoaded() {
      return session?.pagesLoaded ?? 0;
    },
    async openPage(url, options) {
      signal.throwIfAborted();
      session = await (pendingSession ??= factory.openSession(signal, { parser, settings }));
      return session.openPage(url, options);
    },
    async close() {
      // A failure to open the session has already been reported by `openPage`.
      const openedSession = await pendingSession?.catch(() => undefined);
      await openedSession?.close();
    },
  };
}
