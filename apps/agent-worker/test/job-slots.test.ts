import { setImmediate as flushTasks } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { createJobSlots } from '../src/job-slots.ts';

test('a suspended job frees its slot, resumes before unclaimed jobs, and is drained', async () => {
  const slots = createJobSlots(1);
  const events = [];
  const [pause, work] = [Promise.withResolvers(), Promise.withResolvers()];
  await slots.runInSlot('paused', async () => {
    await Promise.all([1, 2].map(() => slots.suspendJob('paused', pause.promise)));
    events.push('paused');
  });
  void slots.runInSlot('active', () => work.promise.then(() => void events.push('active')));
  const lastJob = slots.runInSlot('unclaimed', async () => void events.push('unclaimed'));
  pause.resolve();
  await flushTasks();
  expect(events).toEqual([]);
  work.resolve();
  await lastJob;
  await slots.drain();
  expect(events).toEqual(['active', 'paused', 'unclaimed']);
});

test('one slot starts at most 4 waiting jobs', async () => {
  const slots = createJobSlots(1);
  const pause = Promise.withResolvers();
  let startCount = 0;
  for (let index = 0; index < 200; index++) {
    void slots.runInSlot(`${index}`, () => (startCount++, slots.suspendJob(`${index}`, pause.promise)));
  }
  await flushTasks();
  pause.resolve();
  await slots.drain();
  expect(startCount).toBe(4);
});
