// What a plain function returned, as data for the host to check.
import { isObject } from '../../lib/json.ts'
import { Refusal } from './errors.ts'
import { plain } from './plain.ts'

const isStream = (value: unknown): value is AsyncIterable<unknown> =>
  isObject(value) && (Symbol.asyncIterator in value || (Symbol.iterator in value && 'next' in value))

async function* withReturnValue(stream: AsyncIterable<unknown>): AsyncGenerator {
  yield yield* stream
}

const unjoinable = (key: string): string =>
  `The function gave "${key}" twice, in values that cannot be joined. Give it once, or as a list each time.`

/** A generator's pieces of text are joined, and its calls listed in order. */
async function gathered(stream: AsyncIterable<unknown>): Promise<unknown> {
  const reply: Record<string, unknown> = {}
  for await (const piece of withReturnValue(stream)) {
    const fields = typeof piece === 'string' ? { text: piece } : (piece ?? {})
    if (!isObject(fields)) return piece
    for (const [key, value] of Object.entries(withoutHidden(fields))) {
      const before = reply[key]
      if (typeof before === 'string' && typeof value === 'string') reply[key] = before + value
      else if (Array.isArray(before) && Array.isArray(value)) reply[key] = [...before, ...value]
      else if (before === undefined || before === null) reply[key] = value
      else if (value !== undefined && value !== null) throw new Refusal(unjoinable(key))
    }
  }
  return reply
}

/** JSON would show these as `{}`, and a check would then find nothing wrong in them. */
function withoutHidden<Value>(value: Value): Value {
  JSON.stringify(value, (_key, field: unknown) => {
    if (!isObject(field) || !(Symbol.toStringTag in field)) return typeof field === 'bigint' ? null : field
    const advice =
      field instanceof Promise ? 'Await it.' : 'Return strings, numbers, lists and plain objects.'
    throw new Refusal(`The function's reply holds a ${String(field[Symbol.toStringTag])}. ${advice}`)
  })
  return value
}

export const readReply = async (returned: unknown): Promise<unknown> =>
  plain(withoutHidden(isStream(returned) ? await gathered(returned) : returned))
