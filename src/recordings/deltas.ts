// Each request repeats the whole conversation so far. A file holds only how it differs from an earlier one.
import { isObject, type Json, type JsonObject, stringifyExactly } from '../lib/json.ts'

export interface Delta {
  /** How many calls back the request stands that this one starts from. */
  like?: number
  /** The fields that differ. Null is one that is gone. In a list, `{"same": [1, 4]}` is that request's items 1 to 4. */
  request: JsonObject
}

/** Enough to reach the same agent's or metric's last call past those of the others. */
const LOOK_BACK = 24

/** Anything shorter is as short written out. */
const SHORTEST_REPEAT = 24

/** A request's fields as text: one for each item of a list, or else one in all. */
type Texts = Map<string, string[]>

const textsOf = (request: JsonObject): Texts =>
  new Map(
    Object.entries(request).map(([name, value]) => [
      name,
      (Array.isArray(value) ? value : [value]).map((item) => stringifyExactly(item)),
    ]),
  )

function sharedLength(texts: Texts, earlier: Map<string, Set<string>>): number {
  const shared = [...texts].flatMap(([name, items]) => items.filter((item) => earlier.get(name)?.has(item)))
  return shared.reduce((sum, item) => sum + item.length, 0)
}

function withRepeats(items: Json[], texts: string[], earlier: string[]): Json[] {
  const written: Json[] = []
  let next = 0
  for (let at = 0; at < items.length;) {
    const ahead = earlier.indexOf(texts[at]!, next)
    const from = ahead < 0 ? earlier.indexOf(texts[at]!) : ahead
    let length = 0
    while (from >= 0 && at + length < items.length && earlier[from + length] === texts[at + length]) length++
    const isRepeat =
      texts.slice(at, at + length).reduce((sum, text) => sum + text.length, 0) >= SHORTEST_REPEAT
    written.push(isRepeat ? { same: [from + 1, from + length] } : items[at]!)
    if (isRepeat) next = from + length
    at += isRepeat ? length : 1
  }
  return written
}

function changesFrom(base: JsonObject, baseTexts: Texts, request: JsonObject, texts: Texts): JsonObject {
  const changed = Object.entries(request).flatMap(([name, value]): [string, Json][] => {
    const [now = [], before = []] = [texts.get(name), baseTexts.get(name)]
    const isAlike = Array.isArray(value) === Array.isArray(base[name]) && name in base
    if (isAlike && now.length === before.length && now.every((text, index) => text === before[index]))
      return []
    return [[name, isAlike && Array.isArray(value) ? withRepeats(value, now, before) : value]]
  })
  const gone = Object.keys(base).filter((name) => !(name in request))
  return Object.fromEntries([...changed, ...gone.map((name) => [name, null] as const)])
}

export function toDeltas(requests: JsonObject[]): Delta[] {
  const recent: { request: JsonObject; texts: Texts; items: Map<string, Set<string>> }[] = []
  return requests.map((request) => {
    const texts = textsOf(request)
    const shared = recent.map(({ items }) => sharedLength(texts, items))
    const best = shared.indexOf(Math.max(SHORTEST_REPEAT, ...shared))
    const base = recent[best]
    recent.unshift({ request, texts, items: new Map([...texts].map(([name, all]) => [name, new Set(all)])) })
    recent.splice(LOOK_BACK)
    return base
      ? { like: best + 1, request: changesFrom(base.request, base.texts, request, texts) }
      : { request }
  })
}

function expanded(item: Json, earlier: Json | undefined): Json[] {
  if (!isObject(item) || !Array.isArray(item.same)) return [item]
  const [first = 0, last = 0] = item.same.map(Number)
  if (Array.isArray(earlier) && first >= 1 && first <= last && last <= earlier.length)
    return earlier.slice(first - 1, last)
  throw new Error(`there are no items ${first} to ${last} to repeat`)
}

/** Throws if a delta refers to something that is not there. */
export function fromDeltas(deltas: Delta[]): JsonObject[] {
  const requests: JsonObject[] = []
  for (const { like, request: changes } of deltas) {
    const base = like === undefined ? {} : requests[requests.length - like]
    if (!base) throw new Error(`call ${requests.length + 1} is like one that is not there`)
    const changed = Object.entries(changes).map(([name, value]): [string, Json] => [
      name,
      Array.isArray(value) ? value.flatMap((item) => expanded(item, base[name])) : value,
    ])
    requests.push(
      Object.fromEntries([...Object.entries(base), ...changed].filter(([name]) => changes[name] !== null)),
    )
  }
  return requests
}
