import Anthropic from '@anthropic-ai/sdk';
import { findChromium } from '@trawl/browser/find-chromium';
import type { JsonObject } from '@trawl/contract/json';
import type { MockModel } from '@trawl/testkit/mock-model';
import { listDescendantPids } from '../measure/memory.ts';
import type { Extractor, ExtractionTask } from './extractor.ts';
import { loadPeer, type PeerPage, type PeerRequest } from './install.ts';

export const LOOPBACK_ONLY_FLAGS = [
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
  '--disable-component-update',
  '--disable-quic',
];

export async function startStagehand(model: MockModel): Promise<Extractor> {
  const { localBrowser, Stagehand, z } = await loadPeer();
  const executablePath = findChromium({ ...process.env, TRAWL_CHROMIUM: 'chromium' });
  if (!executablePath) throw new Error('Stagehand needs the full browser: install the `chromium` package');
  const client = new Anthropic({ baseURL: model.url, apiKey: model.env.ANTHROPIC_API_KEY });

  /** Sends a peer request to the mock model through the same SDK as Trawl, with the response schema as a tool. */
  async function generateResponse({
    systemPrompt: system,
    messages,
    responseFormat: { name, schema },
  }: PeerRequest): Promise<object> {
    const reply = await client.messages
      .stream({
        model: 'claude-sonnet-5-6',
        max_tokens: 64_000,
        system,
        tools: [{ name, input_schema: schema }],
        messages: messages.map(({ role, content }) => ({ role, content: content.text })),
      })
      .finalMessage();
    const toolInput = reply.content.find((block) => block.type === 'tool_use')?.input;
    return {
      role: 'assistant',
      content: { type: 'text', text: JSON.stringify(toolInput) },
      outputFormat: 'json_schema',
      structuredContent: toolInput,
    };
  }

  const existingPids = listDescendantPids(process.pid);
  const browser = await localBrowser.launch({
    executablePath,
    headless: true,
    chromiumSandbox: process.getuid?.() !== 0,
    args: LOOPBACK_ONLY_FLAGS,
  });
  const unrelatedPids = new Set([...existingPids, ...existingPids.flatMap(listDescendantPids)]);
  const [browserPid = 0] = listDescendantPids(process.pid).filter((pid) => !unrelatedPids.has(pid));
  const stagehand = await Stagehand.create({
    browser,
    model: { generate: generateResponse },
    logging: { level: 'off' },
  });
  const idleTabs: PeerPage[] = [];

  async function extractPages({ url, description, schema, peer = {} }: ExtractionTask): Promise<JsonObject[]> {
    // Idle tabs would inflate the peer's memory measurement.
    if (peer.newTab) await Promise.all(idleTabs.splice(0).map((tab) => tab.close()));
    const page = idleTabs.pop() ?? (await browser.context.newPage());
    await page.goto(url, peer.networkIdle && { waitUntil: 'networkidle' });
    const parts: JsonObject[] = [];
    for (let pageNumber = 1; pageNumber <= (peer.pages ?? 1); pageNumber++) {
      if (pageNumber > 1) {
        await stagehand.act('Click the link to the next page', { page });
        await page.waitForLoadState('load');
      }
      parts.push((await stagehand.extract(description, z.fromJSONSchema(schema), { page })).data);
    }
    if (peer.newTab) await page.close();
    else idleTabs.push(page);
    return parts;
  }

  return {
    extract: extractPages,
    getBrowserPids: () => [browserPid, ...listDescendantPids(browserPid)],
    async close() {
      await stagehand.close();
      await browser.close();
    },
  };
}
