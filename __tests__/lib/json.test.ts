import { expect, test } from '@jest/globals'
import { type Json, jsonEquals, parseJson, stringifyJson } from '../../src/lib/json.ts'

test('integers beyond 2^53 survive a round trip', () => {
  const text = '{"id":9007199254740993,"ratio":0.5}'
  expect(stringifyJson(parseJson(text))).toBe(text)
})

test.each([
  ['1', '1.0', true],
  ['1', 'true', true],
  ['0', 'null', false],
  ['"1"', '1', false],
  ['9007199254740993', '9007199254740992', false],
  ['9007199254740992', '9007199254740992.0', true],
  ['{"a": 1, "b": [2]}', '{"b": [2.0], "a": 1}', true],
  ['{"a": null}', '{}', false],
  ['[1, 2]', '[2, 1]', false],
])('%s == %s is %s, as in Python', (a, b, equal) => {
  expect(jsonEquals(parseJson(a) as Json, parseJson(b) as Json)).toBe(equal)
})

test('long runs of digits in strings, fractions and exponents stay what they are', () => {
  const text = String.raw`["\"9007199254740993\\", -9007199254740993, 0.9007199254740993, 9007199254740993e0]`
  expect(parseJson(text)).toEqual(['"9007199254740993\\', -9007199254740993n, 0.9007199254740993, 2 ** 53])
})
