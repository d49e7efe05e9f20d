import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { appendTo, applyEdits, formatJson, setAt } from '../../src/formats/json-edit.ts'
import { parseJsonFile } from '../../src/formats/json-file.ts'

const parsed = (text: string) => parseJsonFile(text, { file: 'a.json', path: '', problems: [] })
const set = (text: string, path: (string | number)[], value: unknown) =>
  applyEdits(text, setAt(parsed(text), path, value))

test('changes only the values that differ', () => {
  const text = '{ "toolArgs": {"room":   "Den", /* hot */ "degrees": 21.0, "id": 1,}, } // 🔥'
  expect(set(text, ['toolArgs'], { id: 9007199254740993n, degrees: 21, room: 'Bad "é"' })).toBe(
    '{ "toolArgs": {"room":   "Bad \\"é\\"", /* hot */ "degrees": 21.0, "id": 9007199254740993,}, } // 🔥',
  )
})

test("adds keys with the file's own indentation and line ends", () => {
  expect(set('{\r\n\t"a": 1\r\n}', ['finalResponse', 'parts'], ['x'.repeat(80)])).toBe(
    `{\r\n\t"a": 1,\r\n\t"final_response": {\r\n\t\t"parts": [\r\n\t\t\t"${'x'.repeat(80)}"\r\n\t\t]\r\n\t}\r\n}`,
  )
})

test.each(['{"a": null}', '{"a": {}}', '{}'])('fills %s', (text) => {
  expect(parsed(set(text, ['a', 'b'], 1)).value()).toEqual({ a: { b: 1 } })
})

test('whatever is set or appended reads back, and its neighbours stay', () => {
  const value = fc.jsonValue({ maxDepth: 3 }).map((one) => JSON.parse(JSON.stringify(one)))
  const asJson = (text: string) => JSON.parse(text)
  fc.assert(
    fc.property(value, value, fc.constantFrom(0, 2, '\t'), (before, after, indent) => {
      const text = JSON.stringify({ list: [before], b: before, c: before }, null, indent)
      const root = parsed(text)
      const edits = [
        ...setAt(root, ['b'], after),
        ...setAt(root, ['d'], after),
        ...appendTo(root.get('list')!, [after, 1]),
      ]
      const { b, ...rest } = asJson(applyEdits(text, edits))
      expect(rest).toEqual({ list: [before, after, 1], c: before, d: after })
      expect(b).toEqual(after)
      expect(asJson(formatJson(after))).toEqual(after)
    }),
    { seed: 7, numRuns: 300 },
  )
})
