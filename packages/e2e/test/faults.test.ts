import { expect, test } from '@jest/globals';
import { runFaults } from '../src/faults/run-faults.ts';

test('every job runs once, every crawl completes, and each delivers its webhook while each component is killed', async () => {
  const report = await runFaults({ jobs: 64, rounds: 1, slotsPerWorker: 2 });
  expect(report.violations).toEqual([]);
  expect(report.acceptedCount).toBeGreaterThanOrEqual(64);
  expect(report.crawlCount).toBeGreaterThanOrEqual(8);
  // Confirms that the faults were injected while jobs and deliveries were in flight.
  expect(report.failed['job exceeded its time budget (reaped)']).toBeGreaterThan(0);
  expect(report.redeliveryCount).toBeGreaterThan(0);
}, 500_000);
