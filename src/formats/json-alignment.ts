import { diffArrays } from 'diff'
import { type Json, jsonEquals } from '../lib/json.ts'
import type { JsonNode } from './json-node.ts'

/** The index of the item that each value comes from: the one it names, an equal one, or the one whose place it takes. */
export function originsOf(
  values: unknown[],
  items: JsonNode[],
  namedBy: (value: unknown) => JsonNode | undefined,
): (number | undefined)[] {
  const byOffset = new Map(items.map(({ offset }, index) => [offset, index]))
  const origins = values.map((value) => byOffset.get(namedBy(value)?.offset ?? -1))
  const named = new Set(origins)
  const free = new Map(items.flatMap((item, from) => (named.has(from) ? [] : [[from, item.value()]])))
  const isEqual = (from: number, to: number): boolean =>
    origins[to] === from || (free.has(from) && jsonEquals(free.get(from), values[to] as Json))
  function pair(from: number | undefined, to: number): void {
    if (from !== undefined && origins[to] === undefined && free.delete(from)) origins[to] = from
  }

  const changes = diffArrays([...items.keys()], [...values.keys()], { comparator: isEqual })
  let next = 0
  for (const { added, removed, value: indexes } of changes) {
    if (!added && !removed) indexes.forEach((to, step) => pair(next + step, to))
    if (!added) next += indexes.length
  }
  const insertions = changes.flatMap(({ added, value }, index) =>
    added ? { indexes: value, replaced: changes[index - 1]?.removed ? changes[index - 1]!.value : [] } : [],
  )
  for (const to of insertions.flatMap(({ indexes }) => indexes)) {
    pair(
      [...free.keys()].find((from) => isEqual(from, to)),
      to,
    )
  }
  for (const { indexes, replaced } of insertions) {
    for (const to of indexes)
      pair(
        replaced.find((from) => free.has(from)),
        to,
      )
  }
  return origins
}
