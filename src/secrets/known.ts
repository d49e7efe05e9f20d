// Finds known secrets in text: whole or cut, in any spelling, and in one pass however many there are.
import type { Stretch } from '../core/secret-watch.ts'
import { looksRandom, SHORTEST_SECRET } from './looks.ts'
import { SPELLINGS } from './spellings.ts'

export interface Spelt {
  value: string
  /** A key of `SPELLINGS`. */
  spelling: string
  text: string
}

/** The text from `start` to `end` is the secret's own from `from` on. */
export interface Sighting extends Stretch {
  secret: Spelt
  from: number
}

/** Any stretch of `SHORTEST_SECRET` characters holds a whole window that starts at a multiple of the stride. */
const WINDOW = 5
const STRIDE = SHORTEST_SECRET - WINDOW + 1

/** A URL or a key file shares its pieces with innocent text. Its secret parts are known by themselves. */
const hasStructure = (value: string): boolean => /:\/\/|^[[{]|\w=.*;/.test(value)

function hashAt(text: string, at: number): number {
  let hash = 0
  for (let offset = 0; offset < WINDOW; offset++)
    hash = (hash * 131 + text.charCodeAt(at + offset)) & 0xfffffff
  return hash
}

export const isWhole = ({ secret, start, end }: Sighting): boolean => end - start === secret.text.length

/** Libraries cut what they quote, and code prints the start of a key. Words and numbers are in any text by chance. */
function givesAway(sighting: Sighting, text: string): boolean {
  const { secret, start, end } = sighting
  if (isWhole(sighting)) return true
  if (end - start < SHORTEST_SECRET || hasStructure(secret.value)) return false
  return looksRandom(text.slice(start, end).replaceAll(/\b\d{1,11}\b/g, ''))
}

export class KnownSecrets {
  readonly #values = new Set<string>()
  readonly #windows = new Map<number, { secret: Spelt; offset: number }[]>()

  add(value: string): void {
    if (value.length < SHORTEST_SECRET || this.#values.has(value)) return
    const all = Object.entries(SPELLINGS).map(([spelling, spell]) => ({
      value,
      spelling,
      text: spell(value),
    }))
    const distinct = all.filter((one) => all.find(({ text }) => text === one.text) === one)
    this.#values.add(value)
    for (const secret of distinct) {
      for (let offset = 0; offset + WINDOW <= secret.text.length; offset++) {
        const hash = hashAt(secret.text, offset)
        const known = this.#windows.get(hash) ?? []
        this.#windows.set(hash, known)
        known.push({ secret, offset })
      }
    }
  }

  /** They may overlap. */
  sightingsIn(text: string): Sighting[] {
    const sightings: Sighting[] = []
    for (let at = 0; at + WINDOW <= text.length; at += STRIDE) {
      for (const { secret, offset } of this.#windows.get(hashAt(text, at)) ?? []) {
        const origin = at - offset
        const agrees = (index: number): boolean =>
          index >= Math.max(origin, 0) && index < text.length && text[index] === secret.text[index - origin]
        let [start, end] = [at, at]
        while (agrees(start - 1) && at - start < STRIDE) start--
        // The window before this one has found it.
        if (at - start === STRIDE) continue
        while (agrees(end)) end++
        const sighting = { secret, start, end, from: start - origin }
        if (givesAway(sighting, text)) sightings.push(sighting)
      }
    }
    return sightings
  }

  /** How many characters at the end of `text` are the start of a secret, if they are a window or more. */
  startAtEndOf(text: string): number {
    const at = text.length - WINDOW
    const starts = (at < 0 ? [] : (this.#windows.get(hashAt(text, at)) ?? [])).map(({ secret, offset }) =>
      secret.text.slice(0, offset + WINDOW),
    )
    return Math.max(0, ...starts.filter((start) => text.endsWith(start)).map(({ length }) => length))
  }
}
