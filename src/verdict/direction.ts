import { type TurnScore, valueOf } from '../core/score.ts'

/**
 * A custom metric declares no direction. Its threshold is a ceiling if all its verdicts say so, by passing under it
 * or failing over it. Undefined if none of them tells.
 */
export function showsCeiling(
  verdicts: { score: TurnScore; threshold: number | null }[],
): boolean | undefined {
  const shown = verdicts.flatMap(({ score, threshold }) => {
    const value = valueOf(score)
    const isDecided = score.status === 'PASSED' || score.status === 'FAILED'
    if (!isDecided || value === null || threshold === null || value === threshold) return []
    return [value < threshold === (score.status === 'PASSED')]
  })
  return shown.length > 0 ? shown.every(Boolean) : undefined
}
