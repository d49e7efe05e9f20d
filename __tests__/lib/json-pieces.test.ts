import { Readable } from 'node:stream'
import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { stringifyJson, wellFormedJson } from '../../src/lib/json.ts'
import { jsonPieces, lazily, withLazyArrays } from '../../src/lib/json-pieces.ts'
import { parseJsonStream } from '../../src/lib/parse-json-stream.ts'

const leaf = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.constantFrom('\ud83d', '\\ud83d', '\ufeff"\n', null, true, 2n ** 60n),
  fc.integer(),
)
const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { depthSize: 'small' },
    leaf,
    fc.array(tie('json')),
    fc.dictionary(fc.string(), tie('json')),
  ),
}))

test('the pieces join to the text of the whole, wherever the lazy lists are', () => {
  const property = fc.property(json, fc.nat(4), fc.constantFrom(0, 2), (value, depth, indent) => {
    const whole = { unset: undefined, lists: [[value], []], value }
    const lazy = {
      ...whole,
      lists: lazily(whole.lists, (list) => withLazyArrays(list, 0)),
      value: withLazyArrays(value, depth),
    }
    expect([...jsonPieces(lazy, indent)].join('')).toBe(stringifyJson(whole, indent))
  })
  fc.assert(property, { seed: 1 })
})

test('an item is made only when it is written', () => {
  const made: number[] = []
  const pieces = jsonPieces({ list: lazily([1, 2, 3], (item) => made.push(item)) })
  for (const piece of pieces) if (piece === '2') break
  expect(made).toEqual([1, 2])
})

test('a stream parses as the whole text does, wherever it is cut', async () => {
  const property = fc.asyncProperty(json, fc.integer({ min: 1, max: 9 }), async (value, size) => {
    const text = stringifyJson([value])
    const chunks = text.match(new RegExp(`.{1,${size}}`, 'gsu'))!
    expect(stringifyJson(await parseJsonStream(Readable.from(chunks), (item) => item))).toBe(text)
  })
  await fc.assert(property, { seed: 1 })
})

test('only halves of surrogate pairs are replaced', () => {
  const text = stringifyJson(['\ud83d 😀 \\ud83d \\\ude00 \u0001'])
  expect(JSON.parse(wellFormedJson(text))).toEqual(['\ufffd 😀 \\ud83d \\\ufffd \u0001'])
})
