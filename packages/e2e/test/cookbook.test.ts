import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseEnv, promisify } from 'node:util';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { collectAndFinish } from '@trawl/testkit/list-fixtures';
import { createFinishCall, startMockModel } from '@trawl/testkit/mock-model';
import { startSite } from '@trawl/testkit/site';
import { getBaseEnv, startStack } from '@trawl/testkit/stack';

const ROOT_URL = new URL('../../../', import.meta.url);
const DOCUMENTED_ORIGIN = 'https://shop.example';
const PRODUCTS = [
  ['Desk lamp', '24.90', 'Steel'],
  ['Floor lamp', '89.00', 'Oak'],
  ['Wall lamp', '35.50', 'Brass'],
  ['Reading lamp', '19.99', 'Aluminium'],
  ['Garden lamp', '42.00', 'Copper'],
  ['Night lamp', '12.50', 'Paper'],
];

const readCodeBlocks = (path) =>
  Array.from(
    readFileSync(new URL(path, ROOT_URL), 'utf8').matchAll(/^```(\w+)\n([^]*?)^```/gm),
    ([, language, code]) => ({
      language,
      code,
    }),
  );
/** A recipe is a code block that is followed by a `text` block with its output. */
const listRecipes = (path) =>
  readCodeBlocks(path).flatMap((block, index, blocks) =>
    blocks[index + 1]?.language === 'text'
      ? {
          ...block,
          title: `${path}: ${block.code.slice(0, 60).split('\n')[0]}`,
          expectedOutput: blocks[index + 1].code,
        }
      : [],
  );

const renderProduct = ([name, price, material]) =>
  `<html lang="en"><title>${name}</title><h1>${name}</h1>
  <dl><dt>Price</dt><dd class="price">€${price}</dd><dt>Material</dt><dd>${material}</dd></dl>`;

function renderCatalogue(_request, _response, url) {
  const startIndex = url.searchParams.has('page') ? 3 : 0;
  const cards = PRODUCTS.map(
    ([name, price], index) =>
      `<div class="card"><h3><a href="/products/${index + 1}">${name}</a></h3><span class="price">€${price}</span></div>`,
  ).slice(startIndex, startIndex + 3);
  const nextLink = startIndex === 0 ? '<a rel="next" href="?page=2">Next</a>' : '';
  return `<html lang="en"><title>Catalogue</title><h1>Catalogue</h1><div>${cards.join('')}</div>${nextLink}`;
}

function answerRequest({ text }) {
  if (text.includes('in the catalogue')) {
    const detailRule = text.includes('its material') && { material: { detail: 'Material' } };
    const calls = collectAndFinish({ fields: { name: 'title', price: 'price', ...detailRule } });
    return text.includes('Aluminium') ? calls[1] : calls;
  }
  return createFinishCall({ name: /\w+ lamp/.exec(text)[0], price: Number(/€([\d.]+)/.exec(text)[1]) });
}

const workingDirectory = mkdtempSync(join(tmpdir(), 'trawl-cookbook-'));
let site, model, stack;
beforeAll(async () => {
  site = await startSite({
    '/': '<h1>Shop</h1><a href="/catalogue">Catalogue</a>',
    '/catalogue': renderCatalogue,
    '/offer': () => {
      const isFirstRequest = site.requests.filter(({ path }) => path === '/offer').length === 1;
      return renderProduct(PRODUCTS[1].with(1, isFirstRequest ? '89.00' : '79.00'));
    },
    ...Object.fromEntries(PRODUCTS.map((product, index) => [`/products/${index + 1}`, renderProduct(product)])),
  });
  model = await startMockModel(answerRequest);
  const localModelEnv = parseEnv(readCodeBlocks('docs/cookbook.md').find(({ language }) => language === 'env').code);
  const env = { ...localModelEnv, OPENAI_BASE_URL: model.openAiEnv.OPENAI_BASE_URL, OPENAI_API_KEY: 'stand-in-key' };
  stack = await startStack({ services: ['api', 'worker'], env: { ...env, TRAWL_ALLOW_PRIVATE: site.host } });
}, 120_000);
afterAll(async () => {
  await Promise.all([stack.stop(), site.close(), model.close()]);
  rmSync(workingDirectory, { recursive: true });
});

function buildCommand(language, code) {
  if (language === 'python') return ['python3', ['-c', code]];
  if (language === 'sh') return ['sh', ['-ec', `trawl() { "$NODE_PROGRAM" "$CLI_ENTRY" "$@"; }\n${code}`]];
  const program = code.replace('trawl/client', new URL('packages/client/src/sdk.ts', ROOT_URL).href);
  return [process.execPath, ['--input-type=module', '--eval', program]];
}

test.each([...listRecipes('README.md'), ...listRecipes('docs/cookbook.md')])(
  '$title prints its documented output',
  async ({ language, code, expectedOutput }) => {
    const [program, args] = buildCommand(language, code.replaceAll(DOCUMENTED_ORIGIN, site.origin));
    const env = {
      ...getBaseEnv(),
      TRAWL_URL: stack.url,
      TRAWL_API_KEY: stack.apiKey,
      TRAWL_ALLOW_PRIVATE: site.host,
      NODE_PROGRAM: process.execPath,
      CLI_ENTRY: fileURLToPath(new URL('apps/cli/src/main.ts', ROOT_URL)),
    };
    const { stdout } = await promisify(execFile)(program, args, { cwd: workingDirectory, env });
    const output = stdout.replaceAll(site.origin, DOCUMENTED_ORIGIN).replaceAll('\r\n', '\n');
    expect(output.trim()).toBe(expectedOutput.trim());
  },
);
