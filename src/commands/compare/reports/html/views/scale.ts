import type { ScaleView } from '../page/view.ts'

const MOST_STEPS = 5

/** Rounds away what binary fractions add, so that three tenths are 0.3. */
const tidy = (value: number): number => Number(value.toPrecision(12))

/** The finest scale of round numbers that covers the values, and whose ticks `format` can tell apart. */
export function scaleOver(values: number[], format: (value: number) => string): ScaleView {
  let [least, most] = [tidy(Math.min(...values)), tidy(Math.max(...values))]
  if (least === most) [least, most] = [Math.min(0, least), least === 0 ? 1 : Math.max(0, most)]
  const power = Math.floor(Math.log10((most - least) / MOST_STEPS))

  function ticksEvery(step: number): number[] {
    const [first, last] = [Math.floor(tidy(least / step)), Math.ceil(tidy(most / step))]
    return Array.from({ length: last - first + 1 }, (_, at) => tidy((first + at) * step))
  }
  // A tick's text is exact only if the format is finer than the steps.
  const isReadable = (ticks: number[], step: number): boolean =>
    ticks.slice(1).every((tick) => new Set([tick - step, tick - step / 2, tick].map(format)).size === 3)

  const steps = [0, 1, 2, 3].flatMap((up) => [1, 2, 5].map((digit) => digit * 10 ** (power + up)))
  const fitting = steps.filter((step) => ticksEvery(step).length <= MOST_STEPS + 1)
  const step = fitting.find((one) => isReadable(ticksEvery(one), one)) ?? fitting[0]!
  return ticksEvery(step).map((value) => ({ value, text: format(value) }))
}
