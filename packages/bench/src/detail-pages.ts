import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { createFinishCall, createToolCall, type ModelScript } from '@trawl/testkit/mock-model';
import { startSite } from '@trawl/testkit/site';
import { startLocalRunner } from './local-runner.ts';
import { formatNumber, measureDuration } from './measure/statistics.ts';

interface Command {
  url: string;
  synopsis: string | null;
  description: string | null;
}

const INDEX_FILE = 'sql-commands.html';
const CONTENT_TYPES: Record<string, string> = { css: 'text/css', svg: 'image/svg+xml' };
const ENTITIES: Record<string, string> = { lt: '<', gt: '>', amp: '&', quot: '"' };
const TEXT = { type: ['string', 'null'] };
const SCHEMA = {
  type: 'object',
  properties: {
    items: { type: 'array', items: { type: 'object', properties: { url: TEXT, synopsis: TEXT, description: TEXT } } },
  },
};

/** Extracts two sections of each SQL command, by label and by example, and compares them with the manual's HTML. */
export async function* measureDetailPages(directory: string): AsyncGenerator<Record<string, string | number>> {
  const readPage = (path: string): string => readFileSync(join(directory, basename(path)), 'utf8');
  const site = await startSite({
    '*': (_, response, { pathname }) => {
      const contentType = CONTENT_TYPES[pathname.split('.').at(-1) ?? ''] ?? 'text/html';
      if (!existsSync(join(directory, basename(pathname)))) return response.writeHead(404).end();
      return response.writeHead(200, { 'content-type': `${contentType}; charset=utf-8` }).end(readPage(pathname));
    },
  });
  const { runner, model, close } = await startLocalRunner();

  const files = Array.from(
    readPage(INDEX_FILE).matchAll(/class="refentrytitle"><a href="([^"]+)"/g),
    ([, file = '']) => file,
  );
  const examples = [files[0], files[1], files.at(-1)].map((file) => ({ url: site.url(`/${file}`) }));
  const getExampleText = (heading: string): string => toText(getSectionHtml(readPage(files[0] ?? ''), heading)).trim();
  const detailExample = { synopsis: getExampleText('Synopsis'), description: getExampleText('Description') };
  const finishCall = createFinishCall({ items: { $rows: 'examples' } });
  const fields = { synopsis: { detail: 'Synopsis' }, description: { detail: 'Description' } };
  const scripts: Record<string, ModelScript> = {
    labels: [[createToolCall('collect', { examples, fields, next: 'none' }), finishCall], finishCall],
    detail_examples: [
      createToolCall('open', { urls: [examples[0]?.url] }),
      [createToolCall('collect', { examples, detail_examples: [detailExample], next: 'none' }), finishCall],
      finishCall,
    ],
  };

  try {
    for (const [method, script] of Object.entries(scripts)) {
      model.setScript(script);
      const request = {
        description: 'List every SQL command.',
        schema: SCHEMA,
        seeds: [site.url(`/${INDEX_FILE}`)],
        tier: 'default',
        timeoutS: 900,
      };
      const { ms, value: outcome } = await measureDuration(() =>
        runner.runJob(request, { signal: new AbortController().signal, onStep: () => {} }),
      );
      if (outcome.status !== 'succeeded')
        throw new Error(`${method}: ${JSON.stringify(outcome)}\n${model.requests.at(-1)?.text.slice(-2000)}`);
      const rows = outcome.result.items as unknown as Command[];
      const wrongRows = rows.filter(({ url, synopsis, description }) => {
        const html = readPage(url);
        return (
          !equalsSection(synopsis, getSectionHtml(html, 'Synopsis')) ||
          !equalsSection(description, getSectionHtml(html, 'Description'))
        );
      });
      yield {
        method,
        exact: `${rows.length - wrongRows.length} of ${files.length}`,
        calls: model.requests.length,
        warnings: outcome.warnings.map(({ message }) => message).join(' '),
        wrong: wrongRows
          .slice(0, 5)
          .map(({ url }) => basename(url))
          .join(' '),
        ms: formatNumber(ms),
      };
    }
  } finally {
    await Promise.all([close(), site.close()]);
  }
}

function getSectionHtml(html: string, heading: string): string {
  return html.split(`<h2>${heading}</h2>`)[1]?.split(/<div class="(?:refsect1|navfooter)"/)[0] ?? '';
}

function toText(html: string): string {
  return html.replace(/<[^>]*>/g, '').replace(/&(\w+);/g, (entity, name: string) => ENTITIES[name] ?? entity);
}

/** Whitespace must be equal in `pre` elements, and is ignored elsewhere. */
function equalsSection(text: string | null, html: string): boolean {
  const codeBlocks = html.match(/<pre.*?<\/pre>/gs) ?? [];
  return (
    text?.replace(/\s/g, '') === toText(html).replace(/\s/g, '') &&
    codeBlocks.every((block) => text.includes(toText(block).trim()))
  );
}
