import { getAllToolResponses } from '../../core/invocation.ts'
import type { CaseResult } from '../../core/results.ts'
import { groupBy } from '../../lib/group-by.ts'
import { oneLine } from '../../lib/plain-text.ts'
import { clip, count } from '../../lib/wording.ts'
import { flakiness } from '../../verdict/flakiness.ts'
import { faultsOfRun } from './blockers.ts'

/** In the order in which reports list them. */
const KINDS = [
  'Skipped metric',
  'Tolerance',
  'Flaky',
  'Tool error',
  'Turn limit',
  'Unsent message',
  'Failed turns',
  'Caveat',
] as const

/** Something that blocks nothing, but that a reader needs in order to trust the verdict. */
export interface Remark {
  kind: (typeof KINDS)[number]
  text: string
}

const percent = (share: number): string => `${Math.round(share * 100)}%`

function flaky(result: CaseResult): Remark[] {
  const found = flakiness(result)
  if (!found) return []
  const [low, high] = found.interval
  const text = `passed ${found.passed} of ${found.decided} runs (95% interval: ${percent(low)} to ${percent(high)})`
  return [{ kind: 'Flaky', text }]
}

function tolerated({ runs, maxCrashedRuns, fault }: CaseResult): Remark[] {
  const lost = runs.flatMap((run) => faultsOfRun(run).slice(0, 1))
  if (maxCrashedRuns === 0 || fault || lost.length === runs.length) return []
  const tally = `${lost.length} of ${count(runs.length, 'run')} crashed or went unscored`
  const why = lost[0] ? `: ${lost[0].fault.message}` : ''
  return [{ kind: 'Tolerance', text: `${tally}, and max_crashed_runs allows ${maxCrashedRuns}${why}` }]
}

const turnLimit = ({ runs }: CaseResult): Remark[] =>
  runs.some(({ transcript }) => transcript.reachedTurnLimit)
    ? [{ kind: 'Turn limit', text: 'max_allowed_invocations stopped the simulated user before it was done' }]
    : []

const LONGEST_QUOTE = 200

function unsent({ runs }: CaseResult): Remark[] {
  const { turns, unsent: words } = runs.find(({ transcript }) => transcript.unsent)?.transcript ?? {}
  if (!turns || !words) return []
  const text = `the simulated user stopped after ${count(turns.length, 'turn')}, and the agent never got its last words: "${clip(oneLine(words), LONGEST_QUOTE)}"`
  return [{ kind: 'Unsent message', text }]
}

/** ADK for TypeScript hands what a tool throws to the model, in these words, and the run goes on. */
function toolErrors({ runs }: CaseResult): Remark[] {
  const responses = runs.flatMap(({ transcript }) =>
    transcript.turns.flatMap((turn) => getAllToolResponses(turn.intermediateData)),
  )
  const errors = responses
    .map(({ response }) => response?.error)
    .filter((error): error is string => typeof error === 'string' && error.startsWith("Error in tool '"))
  return [...new Set(errors)].map((error) => ({
    kind: 'Tool error',
    text: clip(oneLine(error), LONGEST_QUOTE),
  }))
}

/** A custom metric's own status stands, even against its verdicts on the turns. */
function failedTurns({ metrics, runs }: CaseResult): Remark[] {
  const isAtOdds = ({ name }: { name: string }): boolean =>
    runs.some(({ scores }) => {
      const turns = scores[name]?.turns.map(({ status }) => status) ?? []
      return scores[name]?.status === 'PASSED' && turns.includes('FAILED') && !turns.includes('PASSED')
    })
  return metrics.filter(isAtOdds).map(({ name }) => ({
    kind: 'Failed turns',
    text: `${name} passed although it failed every turn that it scored`,
  }))
}

export const remarksOf = (result: CaseResult): Remark[] => [
  ...result.skipped.map(({ metric, reason }): Remark => ({
    kind: 'Skipped metric',
    text: `${metric}: ${reason}`,
  })),
  ...tolerated(result),
  ...flaky(result),
  ...toolErrors(result),
  ...turnLimit(result),
  ...unsent(result),
  ...failedTurns(result),
  ...result.metrics.flatMap(({ name, caveat }): Remark[] =>
    caveat ? [{ kind: 'Caveat', text: `${name}: ${caveat}` }] : [],
  ),
]

/** Each remark once, with the cases that it is about. A caveat is about its metric, so it lists none. */
export function allRemarks(cases: CaseResult[]): (Remark & { cases: CaseResult[] })[] {
  const all = cases.flatMap((result) => remarksOf(result).map((remark) => ({ remark, result })))
  return groupBy(all, ({ remark }) => `${remark.kind}:${remark.text}`)
    .map((group) => {
      const { remark } = group[0]
      return { ...remark, cases: remark.kind === 'Caveat' ? [] : group.map(({ result }) => result) }
    })
    .sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind))
}
