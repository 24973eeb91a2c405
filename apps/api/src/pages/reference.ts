import { createRequire } from 'node:module';
import { buildOpenApiDocument } from '@trawl/contract/openapi';
import { Router } from 'express';
import { INLINE_STYLE_DIRECTIVES, createSecurityHeadersMiddleware } from './security-headers.ts';

const VENDOR_FILES = ['swagger-ui.css', 'swagger-ui-bundle.js'];

const REFERENCE_HTML = `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Trawl API</title>
    <link rel="icon" href="data:,">
    <link rel="stylesheet" href="/docs/swagger-ui.css">
  </head>
  <body>
    <main id="reference"></main>
    <script src="/docs/swagger-ui-bundle.js"></script>
    <script src="/docs/start.js"></script>
  </body>
</html>`;

/** Fills in `workspace_id` from the console's session, and from the key entered under Authorize. */
const INIT_SCRIPT = `
async function loadSpec(headers) {
  const identity = await (await fetch('/v1/me', { headers })).json();
  return JSON.parse(await (await fetch('/openapi.json')).text(), (_key, value) =>
    value?.name === 'workspace_id' && value.in === 'path' ? { ...value, example: identity.workspace_id } : value,
  );
}
const authorize = (authorizeOriginal, { specActions }) => (credentials) => {
  for (const { value } of Object.values(credentials))
    loadSpec({ authorization: 'Bearer ' + value }).then((spec) => specActions.updateSpec(JSON.stringify(spec)));
  return authorizeOriginal(credentials);
};
loadSpec({}).then((spec) =>
  SwaggerUIBundle({
    spec,
    dom_id: '#reference',
    deepLinking: true,
    validatorUrl: null,
    plugins: [() => ({ statePlugins: { auth: { wrapActions: { authorize } } } })],
  }),
);`;

/** Serves the OpenAPI document at `/openapi.json` and Swagger UI at `/docs`. */
export function createReferenceRouter(): Router {
  let document: object | undefined;
  const router = Router()
    .get('/openapi.json', (_req, res) => void res.json((document ??= buildOpenApiDocument())))
    .get(
      '/docs',
      createSecurityHeadersMiddleware(INLINE_STYLE_DIRECTIVES),
      (_req, res) => void res.type('html').send(REFERENCE_HTML),
    )
    .get('/docs/start.js', (_req, res) => void res.type('js').send(INIT_SCRIPT));
  for (const file of VENDOR_FILES) {
    const path = createRequire(import.meta.url).resolve(`swagger-ui-dist/${file}`);
    // `path` may contain a dot directory such as `.pnpm`, which `sendFile` rejects by default.
    router.get(`/docs/${file}`, (_req, res) => res.sendFile(path, { dotfiles: 'allow' }));
  }
  return router;
}
