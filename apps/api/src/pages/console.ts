import { fileURLToPath } from 'node:url';
import express, { Router } from 'express';
import { ApiError } from '../http/api-error.ts';
import { createSecurityHeadersMiddleware } from './security-headers.ts';

const CONSOLE_DIRECTORY = fileURLToPath(new URL('../../../console/dist/', import.meta.url));

/** The console uses hash routing, so there is no `index.html` fallback: unknown paths reach the 404 handler. */
export function createConsoleRouter(): Router {
  return Router()
    .use(
      createSecurityHeadersMiddleware(),
      express.static(CONSOLE_DIRECTORY, {
        redirect: false,
        setHeaders(res, filePath) {
          // Asset file names contain a content hash.
          const isImmutable = filePath.startsWith(`${CONSOLE_DIRECTORY}assets`);
          res.setHeader('Cache-Control', isImmutable ? 'public, max-age=31536000, immutable' : 'no-cache');
        },
      }),
    )
    .get('/', () => {
      throw new ApiError('NOT_FOUND', 'The console has not been built. The API itself is described at /docs');
    });
}
