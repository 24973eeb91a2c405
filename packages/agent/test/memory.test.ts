import { describe, expect, test } from '@jest/globals';
import { createToolCall, createFinishCall } from '@trawl/testkit/mock-model';
import { useRunner } from '@trawl/testkit/runner';

const { fixture, runJob } = useRunner();
const validFinish = createFinishCall({ name: 'Copper kettle' });
const buildOpenCall = (path, notes?) => createToolCall('open', { urls: [fixture.site.url(path)], notes });
const pages = { '/b': '<p>Steel teapot</p>', '/c': '<p>Glass jug</p>' };

describe('memory', () => {
  test('notes remain in the prompt after their page is evicted', async () => {
    const { prompts, requests } = await runJob({
      pages,
      script: [buildOpenCall('/b', 'first: 42'), buildOpenCall('/c', 'second: 43'), validFinish],
    });
    expect(prompts[1]).not.toContain('Copper kettle');
    expect(prompts[2]).not.toContain('Steel teapot');
    expect(prompts[2]).toMatch(/Glass jug.*first: 42.*second: 43/s);
    expect(requests.map(({ body }) => body.messages.length)).toEqual([1, 1, 1]);
  });

  test('a page replaced without notes remains for one more step, with a reminder', async () => {
    const { prompts } = await runJob({ pages, script: [buildOpenCall('/b'), buildOpenCall('/c'), validFinish] });
    expect(prompts[1]).toMatch(/Copper kettle.*Steel teapot.*last time: P1\./s);
    expect(prompts[2]).not.toContain('Copper kettle');
  });

  test('an evicted page can be searched and read again', async () => {
    const { prompts } = await runJob({
      pages,
      script: [
        buildOpenCall('/b', 'nothing'),
        createToolCall('find', { text: 'kettle' }),
        createToolCall('read', { id: 'p1', notes: '-' }),
        validFinish,
      ],
    });
    expect(prompts[2]).toMatch(/Steel teapot.*\(P1, part 1\)[^<]*Copper kettle/s);
    expect(prompts[3]).toContain('Copper kettle');
    expect(prompts[3]).not.toContain('Steel teapot');
  });
});
