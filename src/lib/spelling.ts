import { closest, distance } from 'fastest-levenshtein'

const bare = (word: string): string => word.toLowerCase().replaceAll(/[-_\s]/g, '')

/** The known word that `word` is probably a slip for. */
export function nearMiss(word: string, known: string[]): string | undefined {
  if (known.length === 0) return undefined
  const nearest = closest(bare(word), known.map(bare))
  const allowed = nearest.length <= 5 ? 1 : nearest.length <= 16 ? 2 : 4
  return distance(bare(word), nearest) <= allowed ? known.find((one) => bare(one) === nearest) : undefined
}

const LISTED_AT_MOST = 25

/** A sentence that offers the likely word, or else the choice. */
export function suggestion(word: string, known: string[]): string {
  const likely = nearMiss(word, known)
  if (likely) return `Did you mean "${likely}"?`
  if (known.length === 0) return 'Remove it.'
  const rest = known.length > LISTED_AT_MOST ? ', …' : '.'
  return `Use one of: ${known.slice(0, LISTED_AT_MOST).join(', ')}${rest}`
}
