// Which two runs of a case stand side by side, and the address that names them: `#case=NAME&left=A1&right=B2`.
import { printable } from '../../../../../../lib/plain-text.ts'
import type { DisputeView, SideView } from '../view.ts'

export interface ChosenRun {
  side: SideView
  /** Its position among the side's runs. */
  run: number
}

export type RunPair = [ChosenRun, ChosenRun]

const shareOf = ({ passed, runs }: SideView): number => passed / runs.length

/** How much more often than the reference a side passes. */
export const leadOf = (side: SideView, { sides }: DisputeView): number => shareOf(side) - shareOf(sides[0]!)

function runThat(passes: boolean, side: SideView): ChosenRun {
  const fits = (run: number): boolean => (side.runs[run]!.status === 'PASSED') === passes
  return { side, run: [side.shown, ...side.runs.keys()].find(fits)! }
}

/** The reference beside the variant with that letter, or else the one furthest from it. One run passed, and one did not. */
export function firstPair(dispute: DisputeView, letter?: string): RunPair {
  const distance = (side: SideView): number => Math.abs(leadOf(side, dispute))
  const differing = dispute.sides.filter(distance).sort((a, b) => distance(b) - distance(a))
  const other = differing.find((side) => side.letter === letter) ?? differing[0]!
  const isAhead = leadOf(other, dispute) > 0
  return [runThat(!isAhead, dispute.sides[0]!), runThat(isAhead, other)]
}

export const keyOf = ({ side, run }: ChosenRun): string => `${side.letter}${run + 1}`

export const addressOf = ({ name }: DisputeView, [left, right]: RunPair): string =>
  `#${new URLSearchParams({ case: name, left: keyOf(left), right: keyOf(right) })}`

/** Undefined if the address names no case. A run that the case does not have is passed over. */
export function askedIn(hash: string, disputes: DisputeView[]): { name: string; pair?: RunPair } | undefined {
  const parameters = new URLSearchParams(hash.slice(1))
  const name = printable(parameters.get('case') ?? '')
  const dispute = disputes.find((one) => one.name === name)
  if (!dispute) return name ? { name } : undefined
  const all = dispute.sides.flatMap((side) => side.runs.map((_, run) => ({ side, run })))
  const named = (key: string): ChosenRun | undefined => all.find((one) => keyOf(one) === parameters.get(key))
  const [left, right] = firstPair(dispute)
  return { name, pair: [named('left') ?? left, named('right') ?? right] }
}
