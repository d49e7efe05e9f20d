// Finds known secrets in text: whole or cut, in any spelling, and in one pass.
import type { Stretch } from '../core/secret-watch.ts'
import { looksRandom, SHORTEST_SECRET } from './looks.ts'
import { SPELLINGS } from './spellings.ts'

export interface Spelt {
  value: string
  /** A key of `SPELLINGS`. */
  spelling: string
  text: string
  shortestPiece: number
}

/** The text from `start` to `end` is the secret's own from `from` on. */
export interface Sighting extends Stretch {
  secret: Spelt
  from: number
}

/** Any piece of `SHORTEST_SECRET` characters holds a whole window that starts at a multiple of the stride. */
const WINDOW = 5
const STRIDE = SHORTEST_SECRET - WINDOW + 1

/** Tokens of one kind start alike, and a few of them are enough to find what they all share. */
const MOST_PER_WINDOW = 4

/** Pieces take memory. Past these lengths a secret is found only whole, or by its start. */
const LONGEST_IN_PIECES = { plain: 8192, base64: 128 }

/** A URL or a key file shares its pieces with innocent text. Its secret parts are known by themselves. */
const hasStructure = (value: string): boolean =>
  /:\/\/|^[[{]/.test(value) || (value.includes(';') && /\w=./.test(value))

const countsInPieces = ({ value, spelling }: Spelt): boolean =>
  !hasStructure(value) &&
  value.length <= LONGEST_IN_PIECES[spelling.startsWith('base64') ? 'base64' : 'plain']

/** Six bits for each character of the window, so that the oldest is shifted out. */
const rolled = (hash: number, text: string, at: number): number =>
  ((hash << 6) ^ (text.charCodeAt(at) % 61)) & 0x3fffffff

function hashesOf(text: string): number[] {
  let hash = 0
  return Array.from({ length: text.length }, (_, at) => (hash = rolled(hash, text, at))).slice(WINDOW - 1)
}

const FILTER_BITS = 20
const filterSlot = (hash: number): number => Math.imul(hash, 0x9e3779b1) >>> (32 - FILTER_BITS)

export const isWhole = ({ secret, start, end }: Sighting): boolean => end - start === secret.text.length

/** Libraries cut what they quote, and code prints the start of a key. Words and numbers are in any text by chance. */
function givesAway(sighting: Sighting, text: string): boolean {
  const { secret, start, end, from } = sighting
  // A score's reason quotes the start of a long value, and marks the cut with an ellipsis.
  if (isWhole(sighting) || (from === 0 && text[end] === '…' && end - start >= WINDOW)) return true
  if (end - start < secret.shortestPiece || !countsInPieces(secret)) return false
  return looksRandom(text.slice(start, end).replaceAll(/\b\d{1,11}\b/g, ''))
}

/** As far as the text agrees with the secret on both sides of `at`, where the secret's `offset` stands. */
function sightingAt(text: string, at: number, secret: Spelt, offset: number): Sighting {
  let [before, after] = [0, 0]
  while (before < Math.min(offset, at) && text[at - before - 1] === secret.text[offset - before - 1]) before++
  while (offset + after < secret.text.length && text[at + after] === secret.text[offset + after]) after++
  return { secret, start: at - before, end: at + after, from: offset - before }
}

export class KnownSecrets {
  readonly #values = new Set<string>()
  readonly #windows = new Map<number, { secret: Spelt; offset: number }[]>()
  /** Says at little cost that a window is not among those above. */
  readonly #filter = new Uint8Array(2 ** FILTER_BITS)

  add(value: string, shortestPiece = SHORTEST_SECRET): void {
    if (value.length < SHORTEST_SECRET || this.#values.has(value)) return
    this.#values.add(value)
    const all = Object.entries(SPELLINGS).map(([spelling, spell]) => ({
      value,
      spelling,
      text: spell(value),
      shortestPiece,
    }))
    for (const secret of all) if (all.find(({ text }) => text === secret.text) === secret) this.#index(secret)
  }

  get size(): number {
    return this.#values.size
  }

  /** They may overlap. */
  sightingsIn(text: string): Sighting[] {
    const sightings: Sighting[] = []
    let latest: Map<Spelt, Sighting> | undefined
    for (let last = 0, hash = 0; last < text.length; last++) {
      hash = rolled(hash, text, last)
      if (!this.#filter[filterSlot(hash)] || last < WINDOW - 1) continue
      const at = last - WINDOW + 1
      for (const { secret, offset } of this.#windows.get(hash) ?? []) {
        const known = (latest ??= new Map()).get(secret)
        if (known && at < known.end && (isWhole(known) || at - offset === known.start - known.from)) continue
        const sighting = sightingAt(text, at, secret, offset)
        latest.set(secret, sighting)
        if (givesAway(sighting, text)) sightings.push(sighting)
      }
    }
    return sightings
  }

  #index(secret: Spelt): void {
    const hashes = hashesOf(secret.text)
    const crowds = hashes.map((hash) => this.#windows.get(hash)?.length ?? 0)
    // Whatever else is left out, the whole is found by its rarest window.
    const rarest = crowds.reduce((best, crowd, offset) => (crowd < crowds[best]! ? offset : best), 0)
    const end = countsInPieces(secret) ? hashes.length : 1
    const offsets = new Set([
      rarest,
      ...Array.from({ length: Math.ceil(end / STRIDE) }, (_, index) => index * STRIDE),
    ])
    for (const offset of offsets) {
      const hash = hashes[offset]!
      const crowd = this.#windows.get(hash) ?? []
      if (offset !== rarest && crowd.length >= MOST_PER_WINDOW) continue
      this.#windows.set(hash, [...crowd, { secret, offset }])
      this.#filter[filterSlot(hash)] = 1
    }
  }
}
