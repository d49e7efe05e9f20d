// Hides secrets in recordings so that they can be put back: a replay must score what the model really said.
import { digestOf } from '../lib/digest.ts'
import { isObject } from '../lib/json.ts'
import { withoutCredentialFields } from './credentials.ts'
import type { FoundSecret } from './find.ts'
import { isWhole, type Sighting } from './known.ts'
import { looksRandom, SHORTEST_SECRET } from './looks.ts'
import { isOfData, type RunSecrets } from './run-secrets.ts'
import { SPELLINGS } from './spellings.ts'

/** As in `[masked API_KEY]`, `[masked API_KEY in a URL]`, `[masked API_KEY, 0 to 20]` and `[masked .token ~3fa9]`. */
const PLACEHOLDER = /\[masked ([^\s\],]+)(?: in ([\w ]+?))?(?:, (\d+) to (\d+))?(?: ~([\da-f]{4}))?\]/g

/** Enough to notice a change, and too little to tell what the text was. */
const fingerprintOf = (text: string): string => digestOf(text).slice(0, 4)

function placeholderOf(sighting: Sighting, name: string, secrets: RunSecrets): string {
  const { secret, start, end, from } = sighting
  const to = from + end - start
  const mayBeData = isOfData(name) && (secrets.isDoubtful(secret.value) || !isWhole(sighting))
  const details = [
    secret.spelling && ` in ${secret.spelling}`,
    isWhole(sighting) ? '' : `, ${from} to ${to}`,
    mayBeData ? ` ~${fingerprintOf(secret.text.slice(from, to))}` : '',
  ]
  return `[masked ${name}${details.join('')}]`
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
export function conceal<T>(value: T, secrets: RunSecrets, { inPieces = true } = {}): T {
  const names = new Map([...secrets.values].toReversed().map(([name, secret]) => [secret, name]))
  return inAllText(withoutCredentialFields(value), (text) => {
    const sightings = secrets.known
      .sightingsIn(text)
      .filter((one) => names.has(one.secret.value) && (inPieces || isWhole(one)))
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
        placeholderOf(one, names.get(one.secret.value) ?? '', secrets),
    )
    return pieces.join('') + text.slice(chosen.at(-1)?.end ?? 0)
  })
}

/**
 * `unknown` names the secrets that this run does not have, whose placeholders are left. So is that of a value which
 * has another fingerprint now, unless it `mayDiffer`.
 */
export function reveal<T>(
  value: T,
  secrets: RunSecrets,
  mayDiffer = (_field: string, _value: string): boolean => true,
): { revealed: T; unknown: string[] } {
  const unknown: string[] = []
  function restore(
    placeholder: string,
    name: string,
    spelling = '',
    from = '0',
    to?: string,
    fingerprint?: string,
  ): string {
    const secret = secrets.values.get(name) ?? formerSecret(secrets.variables[name])
    const text = secret && SPELLINGS[spelling]?.(secret).slice(Number(from), to ? Number(to) : undefined)
    if (!secret || text === undefined) unknown.push(name)
    else if (!fingerprint || fingerprint === fingerprintOf(text) || mayDiffer(fieldIn(name), secret))
      return text
    return placeholder
  }
  return { revealed: inAllText(value, (text) => text.replaceAll(PLACEHOLDER, restore)), unknown }
}

/** Format 1 concealed more kinds of variable. One that holds prose is not put back, as the prose may have changed. */
const formerSecret = (value: string | undefined): string | undefined =>
  value && !/\s/.test(value) ? value : undefined

const fieldIn = (name: string): string => name.replaceAll(/^\.|#\d+$/g, '')

export const namesConcealedIn = (text: string): string[] =>
  [...text.matchAll(PLACEHOLDER)].map(([, name = '']) => name)

/**
 * A value may turn out to be a secret only after it was first sent, as when a later tool stores it as a token. Its
 * recording conceals it from the start. If `text` is `concealed` but for such values, this teaches them to `secrets`.
 */
export function learnSecretsBehind(concealed: string, text: string, secrets: RunSecrets): boolean {
  const placeholders = [...concealed.matchAll(PLACEHOLDER)]
  const found = new Map<string, FoundSecret>()
  let at = placeholders[0]?.index ?? 0
  if (text.slice(0, at) !== concealed.slice(0, at)) return false
  for (const [position, { 0: placeholder, 1: name = '', 5: fingerprint, index }] of placeholders.entries()) {
    const after = concealed.slice(index + placeholder.length, placeholders[position + 1]?.index)
    const end = text.startsWith(placeholder, at)
      ? at + placeholder.length
      : text.indexOf(after, at + SHORTEST_SECRET)
    if (end < 0 || !text.startsWith(after, end)) return false
    const value = text.slice(at, end)
    at = end + after.length
    if (value === placeholder) continue
    const fits = fingerprint
      ? fingerprint === fingerprintOf(value)
      : /^[^\s"\\]+$/.test(value) && looksRandom(value)
    if (!fits || secrets.values.has(name) || (found.get(name)?.value ?? value) !== value) return false
    found.set(name, { name: fieldIn(name), value, isDoubtful: fingerprint !== undefined })
  }
  if (at !== text.length || found.size === 0) return false
  const before = secrets.values.size
  for (const [name, one] of found) {
    if (isOfData(name)) secrets.noteFound([one])
    else secrets.noteVariables({ [name]: one.value })
  }
  return secrets.values.size > before
}
