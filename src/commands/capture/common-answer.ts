// An answer cannot be loosened in part, so a case keeps the most typical one and asks for no more likeness than the runs had.
import { rouge1, tokenize } from '../../score/reference/rouge.ts'

/** Unrelated sentences can share this much by their small words alone. */
const LEAST_USEFUL_THRESHOLD = 0.3

/** The index of the answer that is most like the one least like it. */
export function mostTypical(answers: string[]): number {
  const words = answers.map(tokenize)
  const worded = words.filter(({ length }) => length > 0)
  const likeness = words.map((one) =>
    one.length === 0 ? -1 : Math.min(...worded.map((other) => rouge1(one, other).value)),
  )
  return likeness.indexOf(Math.max(...likeness))
}

/** A round threshold that this score reaches, unless it would be too low to tell answers apart. */
export function thresholdBelow(lowest: number): number | undefined {
  const steps = Math.floor(lowest * 20)
  const threshold = (steps / 20 > lowest ? steps - 1 : steps) / 20
  return threshold >= LEAST_USEFUL_THRESHOLD ? threshold : undefined
}
