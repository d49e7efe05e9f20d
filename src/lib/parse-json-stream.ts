import { getManyValues, isMany, none } from 'stream-chain/defs.js'
import { Assembler } from 'stream-json/core/assembler.js'
import { jsonParser } from 'stream-json/core/parser.js'
import { parseNumber } from './json.ts'

/**
 * Parses as `parseJson` does. Each object that is an item of an array goes through `replace` as soon as it is whole,
 * so that a large one need not be kept.
 */
export async function parseJsonStream(
  text: AsyncIterable<string>,
  replace: (item: unknown, path: (string | number)[]) => unknown,
): Promise<unknown> {
  const tokenize = jsonParser({ streamValues: false, ignoreBOM: true })
  const assembler = new Assembler()

  function take(piece: string | typeof none): void {
    const tokens = tokenize(piece as string)
    for (const token of isMany(tokens) ? getManyValues(tokens) : []) {
      // Saving a string is the assembler's way to take a value as it is.
      if (token.name === 'numberValue') assembler.stringValue(parseNumber(token.value) as never)
      else assembler.consume(token)
      const list = assembler.current
      if (token.name === 'endObject' && Array.isArray(list))
        list.push(replace(list.pop(), [...assembler.path, list.length]))
    }
  }

  for await (const piece of text) take(piece)
  take(none)
  return assembler.current
}
