// Hides secrets in recordings so that they can be put back: a replay must score what the model really said.
import { isObject } from '../lib/json.ts'
import { withoutCredentialFields } from './credentials.ts'
import type { FoundSecret } from './find.ts'
import { isWhole, type Sighting } from './known.ts'
import { looksRandom, SHORTEST_SECRET } from './looks.ts'
import type { RunSecrets } from './run-secrets.ts'
import { SPELLINGS } from './spellings.ts'

/** As in `[masked API_KEY]`, `[masked API_KEY in a URL]` and, for a piece, `[masked API_KEY, 0 to 20]`. */
const PLACEHOLDER = /\[masked ([^\s\],]+)(?: in ([\w ]+))?(?:, (\d+) to (\d+))?\]/g

function placeholderOf(sighting: Sighting, name: string): string {
  const { secret, start, end, from } = sighting
  const piece = isWhole(sighting) ? '' : `, ${from} to ${from + end - start}`
  return `[masked ${name}${secret.spelling && ` in ${secret.spelling}`}${piece}]`
}

/** A request is looked up by what this makes of it, so a change here turns stored recordings into misses. */
function inAllText<T>(value: T, change: (text: string) => string): T {
  if (typeof value === 'string') return change(value) as T
  if (Array.isArray(value)) return value.map((item: unknown) => inAllText(item, change)) as T
  if (!isObject(value) || value.isLosslessNumber) return value
  // A password that is a plain word must not rename a field of ours.
  const fields = Object.entries(value).map(([key, field]) => [
    /^[a-z]{1,24}$/i.test(key) ? key : change(key),
    inAllText(field, change),
  ])
  return Object.fromEntries(fields) as T
}

/** What is concealed already stays as it is. */
export function conceal<T>(value: T, secrets: RunSecrets): T {
  const names = new Map([...secrets.values].toReversed().map(([name, secret]) => [secret, name]))
  return inAllText(withoutCredentialFields(value), (text) => {
    const sightings = secrets.known.sightingsIn(text).filter(({ secret }) => names.has(secret.value))
    if (sightings.length === 0) return text
    const taken = new Uint8Array(text.length)
    for (const { index, 0: placeholder } of text.matchAll(PLACEHOLDER))
      taken.fill(1, index, index + placeholder.length)
    const chosen = sightings
      .sort((a, b) => Number(isWhole(b)) - Number(isWhole(a)) || b.end - b.start - (a.end - a.start))
      .filter(({ start, end }) => !taken.subarray(start, end).includes(1) && taken.fill(1, start, end))
      .sort((a, b) => a.start - b.start)
    const pieces = chosen.map(
      (one, index) =>
        text.slice(chosen[index - 1]?.end ?? 0, one.start) +
        placeholderOf(one, names.get(one.secret.value) ?? ''),
    )
    return pieces.join('') + text.slice(chosen.at(-1)?.end ?? 0)
  })
}

/** `unknown` names the secrets that this run does not have, whose placeholders are left. */
export function reveal<T>(value: T, secrets: RunSecrets): { revealed: T; unknown: string[] } {
  const unknown: string[] = []
  const restore = (placeholder: string, name: string, spelling = '', from?: string, to?: string): string => {
    const secret = secrets.values.get(name)
    if (secret === undefined) unknown.push(name)
    const spelt = secret === undefined ? undefined : SPELLINGS[spelling]?.(secret)
    return spelt?.slice(Number(from ?? 0), to === undefined ? undefined : Number(to)) ?? placeholder
  }
  return { revealed: inAllText(value, (text) => text.replaceAll(PLACEHOLDER, restore)), unknown }
}

export const placeholdersIn = (text: string): string[] => text.match(PLACEHOLDER) ?? []

/**
 * A value may turn out to be a secret only after it was first sent, as when a later tool stores it as a token. Its
 * recording conceals it from the start. If `text` is `concealed` but for such values, this gives them, by field.
 */
export function secretsBehind(concealed: string, text: string): FoundSecret[] {
  const [first = '', ...pieces] = concealed.split(/(\[masked \.[^\s\],]+\])/)
  const found: FoundSecret[] = []
  let at = text.startsWith(first) ? first.length : -1
  for (let index = 0; index < pieces.length && at >= 0; index += 2) {
    const [placeholder = '', after = ''] = pieces.slice(index, index + 2)
    const end = text.indexOf(after, at + SHORTEST_SECRET)
    const value = text.slice(at, end)
    if (end < 0 || (value !== placeholder && (/[\s"\\]/.test(value) || !looksRandom(value)))) return []
    if (value !== placeholder)
      found.push({ name: placeholder.replace(/^\[masked \.|(#\d+)?\]$/g, ''), value })
    at = end + after.length
  }
  return at === text.length ? found : []
}
