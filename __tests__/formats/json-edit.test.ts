import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { LosslessNumber } from 'lossless-json'
import { appendTo, applyEdits, editsOf, keep, Revision, withFields } from '../../src/formats/json-edit.ts'
import { parseJsonFile } from '../../src/formats/json-file.ts'
import { formatJson } from '../../src/formats/json-text.ts'

const parsed = (text: string) => parseJsonFile(text, { file: 'a.json', path: '', problems: [] })
const become = (text: string, value: unknown) => applyEdits(text, editsOf(new Revision(parsed(text), value)))
const set = (text: string, fields: Record<string, unknown>) =>
  applyEdits(text, editsOf(withFields(parsed(text), fields)))

test('changes only the values that differ', () => {
  const text = '{ "tool_args": {"room":   "Den", /* hot */ "degrees": 21.0, "id": 1,}, } // 🔥'
  expect(set(text, { toolArgs: { id: 9007199254740993n, degrees: 21, room: 'Bad "é"' } })).toBe(
    '{ "tool_args": {"room":   "Bad \\"é\\"", /* hot */ "degrees": 21.0, "id": 9007199254740993,}, } // 🔥',
  )
})

test("adds keys with the file's own indentation and line ends", () => {
  expect(set('{\r\n\t"a": 1\r\n}', { finalResponse: { parts: ['x'.repeat(80)] } })).toBe(
    `{\r\n\t"a": 1,\r\n\t"final_response": {\r\n\t\t"parts": [\r\n\t\t\t"${'x'.repeat(80)}"\r\n\t\t]\r\n\t}\r\n}`,
  )
})

test.each(['{"a": null}', '{"a": {}}', '{}'])('fills %s', (text) => {
  expect(parsed(set(text, { a: { b: 1 } })).value()).toEqual({ a: { b: 1 } })
})

test.each<[string, string, unknown, string]>([
  ['adds after a trailing comment', '[\n  1 // one\n]', [1, 2], '[\n  1, // one\n  2\n]'],
  ['adds a trailing comma', '[\n  1, // one\n]', [1, 2], '[\n  1, // one\n  2,\n]'],
  ['adds before a leading comment', '[ // all\n  // two\n  2\n]', [1, 2], '[ // all\n  1,\n  // two\n  2\n]'],
  ['adds within a line', '[2.0 /* two */]', [1, 2, 3], '[1, 2.0, /* two */ 3]'],
  ['adds where commas come first', '[ 1\n, 2\n]', [1, 2, 3], '[ 1\n, 2\n, 3\n]'],
  ['adds to a list of comments', '[\n  [ // none\n  ]\n]', [[1]], '[\n  [ // none\n    1\n  ]\n]'],
  ['removes the first', '[1, 2]', [2], '[2]'],
  ['removes the last', '[\n  1, // one\n  2 // two\n]', [1], '[\n  1 // one\n  // two\n]'],
  ['removes all', '[\n  1,\n]', [], '[]'],
  ['removes a member', '{ "a": [/* in */ 1], "b": 2.0 }', { b: 2 }, '{ /* in */ "b": 2.0 }'],
  ['moves', '[\n  1, // one\n  2.0 // two\n]', [2, 1], '[\n  2.0, // two\n  1 // one\n]'],
  ['replaces a list', '{"a": [1 /* one */]}', { a: 1 }, '{"a": /* one */ 1}'],
  ['tells true from 1', '[1]', [true], '[true]'],
  ['takes no string for a comment', '["// a", 1]', [1], '[1]'],
])('%s', (_, text, value, expected) => {
  expect(become(text, value)).toBe(expected)
})

test('an item that is named takes its comments along, however it changes', () => {
  const text = '[\n  // A\n  {"n": 1}, // a\n  {"n": 2}\n]'
  const list = parsed(text)
  const [a, b] = list.items()
  expect(applyEdits(text, editsOf(new Revision(list, [keep(b!), withFields(a!, { n: 3 })])))).toBe(
    '[\n  {"n": 2},\n  // A\n  {"n": 3} // a\n]',
  )
})

test('appends after the comment that trails the last item', () => {
  const text = '[\r\n\t{"id": 1} // first\r\n]'
  expect(applyEdits(text, appendTo(parsed(text), [{ id: 1 }, 3]))).toBe(
    '[\r\n\t{"id": 1}, // first\r\n\t{ "id": 1 },\r\n\t3\r\n]',
  )
})

test('writes lossless numbers with their digits', () => {
  const numbers = ['21.0', '0.10000000000000000001'].map((digits) => new LosslessNumber(digits))
  expect(formatJson({ numbers })).toBe('{ "numbers": [21.0, 0.10000000000000000001] }\n')
})

const GAPS = ['', '', ' ', '\n', '\r\n\t', '/* # */', ' // #, "]\n  ', '\n  // #\n  ', '/* #\n // , */ ']

/** JSON with space and numbered comments between its tokens, and some trailing commas. */
function scattered(value: unknown, choices: number[]): { text: string; comments: string[] } {
  const comments: string[] = []
  let turn = 0
  const choice = () => choices[turn++ % choices.length]!
  const gap = () =>
    GAPS[choice() % GAPS.length]!.replace(/\/\/ #.*|\/\* #[^]*\*\//, (comment) => {
      comments.push(comment.replace('#', `<${comments.length}>`))
      return comments.at(-1)!
    })
  function write(one: unknown): string {
    if (typeof one !== 'object' || one === null) return gap() + JSON.stringify(one) + gap()
    const [open, close] = Array.isArray(one) ? '[]' : '{}'
    const entries = Object.entries(one).map(
      ([key, field]) => (open === '{' ? `${write(key)}:` : '') + write(field),
    )
    const comma = entries.length > 0 && choice() % 3 === 0 ? ',' : ''
    return gap() + open + entries.join(',') + comma + gap() + close + gap()
  }
  return { text: write(value), comments }
}

test('whatever a file becomes, it reads as that and holds each of its comments once', () => {
  // Few leaves and keys, so that the two values often have something in common.
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(0, 1, true, null, '', '// "/*\\', 'x'.repeat(80)),
      fc.array(tie('value'), { maxLength: 4 }),
      fc.dictionary(fc.constantFrom('a', 'b', 'c', '*/'), tie('value'), { noNullPrototype: true }),
    ),
  }))
  const pairs = fc.oneof(fc.tuple(value, value), fc.tuple(fc.array(value), fc.array(value)))
  fc.assert(
    fc.property(pairs, fc.array(fc.nat(99), { minLength: 7 }), ([before, after], choices) => {
      const { text, comments } = scattered(before, choices)
      const result = become(text, after)
      expect(parsed(result).value()).toEqual(after)
      expect(comments.filter((comment) => result.split(comment).length !== 2)).toEqual([])
      expect(become(text, before)).toBe(text)
      expect(JSON.parse(formatJson(after))).toEqual(after)
    }),
    { seed: 7, numRuns: 500 },
  )
})
