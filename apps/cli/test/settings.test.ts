import { globSync, readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { ROOT } from './run-trawl.ts';

function findSettingNames(pattern: string, exclude: string[] = []) {
  const texts = globSync(pattern, { cwd: ROOT, exclude }).map((path) => readFileSync(ROOT + path, 'utf8'));
  return [...new Set(texts.join().match(/\b(TRAWL|ANTHROPIC|OPENAI|BRAVE)_[A-Z_]+[A-Z]\b/g))].sort();
}

const settings = findSettingNames('{apps,packages}/*/src/**/*.ts', ['packages/{bench,e2e,testkit}/**']);

test('docs/settings.md lists exactly the settings in the source', () => {
  expect(findSettingNames('docs/settings.md')).toEqual(settings);
});

test('the Compose file forwards every setting that a container can use', () => {
  const cliOnlySettings = ['TRAWL_HOME', 'TRAWL_URL', 'TRAWL_API_KEY'];
  const imageSettings = ['TRAWL_CHROMIUM', 'TRAWL_HEALTH_PORT'];
  expect([...findSettingNames('docker-compose.yml'), ...cliOnlySettings, ...imageSettings].sort()).toEqual(settings);
});
