// Python divides integers, and takes `statistics.mean`, with a single rounding. Floating-point sums round at
// each step, which would put three runs of 0.7 below a threshold of 0.7.

const bitLength = (value: bigint): number => value.toString(2).length

/** The double nearest to `numerator / denominator`, for a positive denominator. */
export function ratio(numerator: bigint, denominator: bigint): number {
  if (numerator < 0n) return -ratio(-numerator, denominator)
  const shift = Math.max(0, 64 + bitLength(denominator) - bitLength(numerator))
  const scaled = numerator << BigInt(shift)
  // The lowest bit records a remainder, so that a quotient just above a tie is not rounded as one.
  const quotient = (scaled / denominator) | (scaled % denominator === 0n ? 0n : 1n)
  return Number(quotient) / 2 ** Math.floor(shift / 2) / 2 ** Math.ceil(shift / 2)
}

/** Every finite double is a whole multiple of 2^-1074. */
const FRACTION_BITS = 1074n

function toFixedPoint(value: number): bigint {
  let whole = value
  let doublings = 0n
  for (; whole !== Math.trunc(whole); doublings++) whole *= 2
  return BigInt(whole) << (FRACTION_BITS - doublings)
}

export function exactMean(values: number[]): number {
  if (values.length === 0 || !values.every(Number.isFinite)) return mean(values)
  const whole = values.reduce((total, value) => total + toFixedPoint(value), 0n)
  return ratio(whole, BigInt(values.length) << FRACTION_BITS)
}

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0)

/** Rounds at each step. It is for scores that ADK takes as `sum(x) / len(x)`, which ours must equal to the last digit. */
export const mean = (values: number[]): number => sum(values) / values.length

/** The number of ways to choose `k` of `n` things. */
export function choose(n: number, k: number): bigint {
  let ways = 1n
  for (let chosen = 0; chosen < k; chosen++) ways = (ways * BigInt(n - chosen)) / BigInt(chosen + 1)
  return ways
}
