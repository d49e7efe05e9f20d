// JSON that may be longer than the longest string, or larger than memory, is written in pieces.
import { isObject, stringifyJson } from './json.ts'

/** Stands for an array whose items are made one at a time, while it is written. */
class LazyList<Item = unknown> {
  readonly items: () => Iterable<Item>

  constructor(items: () => Iterable<Item>) {
    this.items = items
  }
}

export const lazily = <Source, Item>(
  sources: Source[],
  make: (source: Source, index: number) => Item,
): LazyList<Item> =>
  new LazyList(function* () {
    for (const [index, source] of sources.entries()) yield make(source, index)
  })

/** Has the arrays in an object written item by item, as far as `depth` objects down. */
export function withLazyArrays(value: unknown, depth: number): unknown {
  if (Array.isArray(value)) return new LazyList(() => value)
  if (!isObject(value) || depth === 0) return value
  return Object.fromEntries(
    Object.entries(value).map(([key, field]) => [key, withLazyArrays(field, depth - 1)]),
  )
}

const holdsLazyList = (value: unknown): boolean =>
  value instanceof LazyList || (isObject(value) && Object.values(value).some(holdsLazyList))

function* membersOf(value: object, colon: string): Generator<[prefix: string, member: unknown]> {
  if (value instanceof LazyList) for (const item of value.items()) yield ['', item]
  else {
    for (const [key, field] of Object.entries(value))
      if (field !== undefined) yield [JSON.stringify(key) + colon, field]
  }
}

/** The text that `stringifyJson` gives. A `LazyList` may stand in an object or in another, but not in an array. */
export function* jsonPieces(value: unknown, indent = 0, margin = indent ? '\n' : ''): Generator<string> {
  if (!holdsLazyList(value)) {
    const text = stringifyJson(value, indent)
    return yield indent ? text.replaceAll('\n', margin) : text
  }
  const [open, close] = value instanceof LazyList ? '[]' : '{}'
  const innerMargin = margin + ' '.repeat(indent)
  let isEmpty = true
  for (const [prefix, member] of membersOf(value as object, indent ? ': ' : ':')) {
    yield (isEmpty ? open : ',') + innerMargin + prefix
    yield* jsonPieces(member, indent, innerMargin)
    isEmpty = false
  }
  yield (isEmpty ? open : margin) + close!
}
