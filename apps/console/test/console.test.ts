import { beforeAll, describe } from '@jest/globals';
import { setUpConsolePage } from './console-page.ts';
import { defineCrawlTests } from './suites/crawls.ts';
import { defineFormTests } from './suites/forms.ts';
import { defineLongListTests } from './suites/long-lists.ts';
import { defineMonitorTests } from './suites/monitors.ts';
import { definePlanTests } from './suites/plans.ts';
import { defineRunningJobTests } from './suites/running-jobs.ts';
import { defineSessionTests } from './suites/session.ts';
import { defineStoredJobTests } from './suites/stored-jobs.ts';
import { defineWebhookTests } from './suites/webhooks.ts';

// The suites are in one test file so that they share one stack and one browser.
const consolePage = setUpConsolePage();

describe('sessions', () => {
  defineSessionTests(consolePage);
});
describe('forms', () => {
  defineFormTests(consolePage);
});
describe('stored jobs', () => {
  defineStoredJobTests(consolePage);
});
describe('long lists', () => {
  defineLongListTests(consolePage);
});
describe('webhooks', () => {
  defineWebhookTests(consolePage);
});
describe('plans', () => {
  definePlanTests(consolePage);
});
describe('crawls', () => {
  defineCrawlTests(consolePage);
});
describe('with a worker', () => {
  beforeAll(() => consolePage.stack.spawnService('worker'));
  defineRunningJobTests(consolePage);
  defineMonitorTests(consolePage);
});
