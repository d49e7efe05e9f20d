import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { acceptInTurn } from '../../src/formats/eval-sets/accept.ts'
import { applyEdits } from '../../src/formats/json-edit.ts'
import { parseJsonFile } from '../../src/formats/json-file.ts'

const parsed = (text: string) => parseJsonFile(text, { file: 'a.json', path: '', problems: [] })

test('however calls come, go and move among events, they end up in order, and the rest stays', () => {
  const shapes = fc.array(fc.array(fc.boolean(), { maxLength: 3 }), { minLength: 1, maxLength: 4 })
  const picks = fc.uniqueArray(fc.nat(8))
  fc.assert(
    fc.property(shapes, picks, (shape, order) => {
      let [calls, texts] = [0, 0]
      const part = (isCall: boolean) =>
        isCall
          ? `{"function_call": {"id": "c${calls}", "name": "t${calls}" /* <c${calls++}> */}}`
          : `{"text": "<t${texts++}>"}`
      const events = shape.map(
        (parts, index) =>
          `{"author": "a", "content": {"parts": [${parts.map(part).join(', ')}]}} /* <e${index}> */`,
      )
      const text = `{"intermediate_data": {"invocation_events": [\n  ${events.join(',\n  ')}\n]}}`
      const wanted = order.map((index) => ({
        ...(index < calls ? { index } : { name: `t${index}` }),
        args: { index },
      }))

      const result = applyEdits(text, acceptInTurn(parsed(text), { calls: wanted }))
      const written = (parsed(result).value() as any).intermediate_data.invocation_events
      expect(
        written.flatMap(({ content }: any) => content.parts).flatMap((one: any) => one.function_call ?? []),
      ).toEqual(
        order.map((index) => ({
          id: index < calls ? `c${index}` : undefined,
          name: `t${index}`,
          args: { index },
        })),
      )
      const marks = (all: string) => all.match(/<\w+>/g)?.toSorted()
      expect(marks(result)).toEqual(marks(text))
    }),
    { seed: 7, numRuns: 500 },
  )
})
