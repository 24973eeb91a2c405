import { expect, test } from '@jest/globals';
import {
  GROUPED_PHONE_NUMBER,
  hasPhoneNumberFormat,
  PHONE_NUMBER,
  PHONE_NUMBER_CANDIDATE,
} from '../src/phone-numbers.ts';

test.each([
  ['+44 20 7946 0958', [true, true, true]],
  ['(415) 555-0134', [true, true, true]],
  ['415-555-0134', [true, true, true]],
  ['+14155550134', [false, true, true]],
  ['020 7946 0958', [false, false, true]],
  ['415.555.0134', [false, false, true]],
  ['1,249.50', [false, false, false]],
])('%s is matched by the grouped, standard and candidate patterns: %j', (text, expected) => {
  const patterns = [GROUPED_PHONE_NUMBER, PHONE_NUMBER, PHONE_NUMBER_CANDIDATE];
  expect(patterns.map((pattern) => `Call ${text} today`.match(pattern)?.[0] === text)).toEqual(expected);
});

test.each([
  ['tel:+14155550134', true],
  ['030/123 4567', true],
  ['2024-03-05', false],
  ['2019–2024', false],
  ['12345.678', false],
])('hasPhoneNumberFormat(%j) is %s', (text, expected) => {
  expect(hasPhoneNumberFormat(text)).toBe(expected);
});
