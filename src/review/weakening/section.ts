import type { GateComparison, Weakening } from '../../core/comparisons.ts'
import type { Results } from '../../core/results.ts'
import { count, listSome } from '../../lib/wording.ts'
import { untested } from '../coverage/untested.ts'

const MOST_CASES_NAMED = 10

export const isIntact = ({ findings, unreadable }: GateComparison): boolean =>
  findings.length === 0 && !unreadable

export const weakeningText = ({ message, cases }: Weakening): string =>
  cases.length === 0 ? message : `${message} (${listSome(cases, MOST_CASES_NAMED)})`

export const unreadableText = ({ base, unreadable }: GateComparison): string =>
  `The gate could not be fully compared with ${base}, so a weakening may go unseen. ${unreadable}`

export const blockingText = ({ base, findings }: GateComparison): string =>
  findings.length > 0
    ? `"fail-on-weakening" blocks: ${count(findings.length, 'change')} since ${base} may let more through.`
    : `"fail-on-weakening" blocks: the gate could not be compared with ${base}.`

export function replayText({ recordings }: Results, quote: (folder: string) => string): string | undefined {
  if (!recordings) return undefined
  const { folder, replayed, live } = recordings
  if (live === 0)
    return replayed === 0 ? 'no model call replayed' : `${count(replayed, 'model call')} replayed`
  const recording = `made live to record in ${quote(folder)}`
  if (replayed === 0) return `${count(live, 'model call')} ${recording}`
  return `${replayed.toLocaleString('en-US')} of ${count(replayed + live, 'model call')} replayed, the rest ${recording}`
}

export const partialText = ({ leftOut }: NonNullable<Results['partial']>): string =>
  `This is a partial verdict: only the cases that blocked last time were run, which leaves out ${count(leftOut, 'case')}.`

export function coverageGaps(results: Results): { label: string; names: string[] }[] {
  const { tools = [], agents = [] } = untested(results) ?? {}
  return [
    { label: 'Tools that no case called', names: tools },
    { label: 'Sub-agents that no case reached', names: agents },
  ].filter(({ names }) => names.length > 0)
}
