import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { type JsonObject, stringifyExactly } from '../../src/lib/json.ts'
import { Root } from '../../src/lib/root.ts'
import { fromDeltas, toDeltas } from '../../src/recordings/deltas.ts'
import { readRecording, writeRecording } from '../../src/recordings/recording-file.ts'
import { scratchFolder } from '../support/bundle.ts'

/** Each was written by the release that brought its format, from the Python sample. None may ever be rewritten. */
const fixture = (version: number): string =>
  fileURLToPath(new URL(`fixtures/recording-v${version}.json`, import.meta.url))

const root = new Root('.')
const callsIn = (path: string) => JSON.parse(stringifyExactly(readRecording(root, path)))

test('a recording of format version 1 opens whole, and is as whole once it is written again', () => {
  const stored = JSON.parse(readFileSync(fixture(1), 'utf8'))
  const calls = stored.calls.map((call: object) => ({ ...call, migrated: true }))
  expect(calls).toHaveLength(2)
  expect(callsIn(fixture(1))).toEqual(calls)
  const copy = join(scratchFolder(), 'copy.json')
  writeRecording(root, copy, { evalSet: stored.evalSet, case: stored.case }, readRecording(root, fixture(1)))
  expect(callsIn(copy)).toEqual(calls)
})

test('a recording of format version 2 opens whole', () => {
  const [first, second] = callsIn(fixture(2))
  expect(first.request.contents).toEqual([
    { parts: [{ text: 'Set the Bedroom to 21 degrees.' }], role: 'user' },
  ])
  expect(second.request).toEqual({
    ...first.request,
    contents: [first.request.contents[0], expect.anything(), expect.anything()],
  })
  expect(second.answers).toMatchObject([{ run: 0, sample: 0, repeat: 0 }])
})

test.each([
  ['"like": 1', '"like": 2', 'call 2 is like one that is not there'],
  ['"same": [1, 1]', '"same": [1, 9]', 'there are no items 1 to 9'],
])('with %s changed to %s it is damaged', (from, to, message) => {
  const copy = join(scratchFolder(), 'copy.json')
  writeFileSync(copy, readFileSync(fixture(2), 'utf8').replace(from, to))
  expect(() => readRecording(root, copy)).toThrow(message)
})

test('any requests come back from their deltas', () => {
  const item = fc.constantFrom(
    '',
    'short',
    'a'.repeat(30),
    'b'.repeat(30),
    { parts: [{ text: 'c'.repeat(30) }] },
    null,
  )
  const field = fc.oneof(fc.array(item, { maxLength: 8 }), fc.constantFrom('a'.repeat(30), 1, {}))
  const request = fc.dictionary(fc.constantFrom('model', 'prompt', 'contents'), field, {
    noNullPrototype: true,
  })
  fc.assert(
    fc.property(fc.array(request, { maxLength: 8 }), (requests) => {
      expect(fromDeltas(toDeltas(requests as JsonObject[]))).toEqual(requests)
    }),
    { seed: 13, numRuns: 500 },
  )
})
