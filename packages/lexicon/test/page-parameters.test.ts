import { expect, test } from '@jest/globals';
import {
  isLaterPageRequest,
  PAGE_NUMBER_IN_URL,
  PAGE_PATH_SUFFIX,
  PAGINATION_PARAMETER,
} from '../src/page-parameters.ts';

test.each(['page', 'paged', 'pg', 'seite', 'pagina'])('every pattern recognizes the parameter %s', (name) => {
  for (const url of [`/items?${name}=12`, `/items/${name}/12`]) {
    expect(PAGE_NUMBER_IN_URL.exec(url)?.[0]).toBe('12');
    expect(url).toMatch(PAGINATION_PARAMETER);
    expect(isLaterPageRequest(url)).toBe(true);
  }
  expect(`/items/${name}/12`.replace(PAGE_PATH_SUFFIX, '')).toBe('/items');
  expect(isLaterPageRequest('/api', `{"${name}":12}`)).toBe(true);
});

test.each([
  ['/api?offset=20', undefined, true],
  ['/api?cursor=abc', undefined, true],
  ['/api', '{"offset":20}', true],
  ['/api', '{"start":20}', false],
  ['/api', 'q=tea&page=2', true],
  ['/api?page=1&offset=0', undefined, false],
  ['/api', '{"start":1800000000}', false],
])('isLaterPageRequest(%s, %s) is %s', (url, body, expected) => {
  expect(isLaterPageRequest(url, body)).toBe(expected);
});
