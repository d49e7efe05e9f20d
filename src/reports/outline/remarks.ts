import type { RunResult } from '../../core/case-result.ts'
import type { StoredCase } from '../../core/stored-case.ts'
import { distinct, groupBy } from '../../lib/group-by.ts'
import { oneLine } from '../../lib/plain-text.ts'
import { clip, count } from '../../lib/wording.ts'
import type { StoredResults } from '../../results/schema.ts'
import { caseNamer } from '../../text/case-names.ts'
import type { Entry, Section } from '../../text/section.ts'
import { flakiness } from '../../verdict/flakiness.ts'
import { faultsOfRun } from './blockers.ts'

/** In the order in which reports list them. */
const REMARK_KINDS = {
  'Skipped metric': { isAnnotated: false },
  Tolerance: { isAnnotated: false },
  Flaky: { isAnnotated: true },
  'Tool error': { isAnnotated: false },
  'Cut off': { isAnnotated: true },
  'Turn limit': { isAnnotated: true },
  'Unsent message': { isAnnotated: true },
  'Failed turns': { isAnnotated: true },
  Caveat: { isAnnotated: false },
}

/** Something that blocks nothing, but that a reader needs in order to trust the verdict. */
export interface Remark {
  kind: keyof typeof REMARK_KINDS
  text: string
}

const rankOf = ({ kind }: Remark): number => Object.keys(REMARK_KINDS).indexOf(kind)

const percent = (share: number): string => `${Math.round(share * 100)}%`

function flaky(result: StoredCase): Remark[] {
  const found = flakiness(result)
  // A track record tells more, and the runs that it asks for are no fair sample.
  if (!found || result.metrics.some(({ trackRecord }) => trackRecord?.series)) return []
  const [low, high] = found.interval
  const text = `passed ${found.passed} of ${found.decided} runs (95% interval: ${percent(low)} to ${percent(high)})`
  return [{ kind: 'Flaky', text }]
}

function tolerated({ runs, maxCrashedRuns, fault }: StoredCase): Remark[] {
  if (maxCrashedRuns === 0 || fault) return []
  const lost = runs.flatMap((run) => faultsOfRun(run.read()).slice(0, 1))
  if (lost.length === runs.length) return []
  const tally = `${lost.length} of ${count(runs.length, 'run')} crashed or went unscored`
  const why = lost[0] ? `: ${lost[0].fault.message}` : ''
  return [{ kind: 'Tolerance', text: `${tally}, and max_crashed_runs allows ${maxCrashedRuns}${why}` }]
}

const turnLimit = ({ transcript }: RunResult): Remark[] =>
  transcript.reachedTurnLimit
    ? [{ kind: 'Turn limit', text: 'max_allowed_invocations stopped the simulated user before it was done' }]
    : []

const LONGEST_QUOTE = 200

function unsent({ transcript: { turns, unsent: words } }: RunResult): Remark[] {
  if (!words) return []
  const text = `the simulated user stopped after ${count(turns.length, 'turn')}, and the agent never got its last words: "${clip(oneLine(words), LONGEST_QUOTE)}"`
  return [{ kind: 'Unsent message', text }]
}

const toolErrors = ({ transcript: { toolFailures = [] } }: RunResult): Remark[] =>
  toolFailures.map(({ name, message }) => ({
    kind: 'Tool error',
    text: `${name} threw, as the case allows: ${clip(oneLine(message), LONGEST_QUOTE)}`,
  }))

const cutOff = ({ transcript }: RunResult): Remark[] =>
  transcript.turns
    .flatMap(({ intermediateData }) => intermediateData.invocationEvents)
    .flatMap(({ author, cutOff: reason }): Remark[] =>
      reason
        ? [
            {
              kind: 'Cut off',
              text: `a reply of ${author} ended in ${reason}, and was scored as far as it got`,
            },
          ]
        : [],
    )

/** A custom metric's own status stands, even against its verdicts on the turns. */
const failedTurns = ({ scores }: RunResult): Remark[] =>
  Object.entries(scores).flatMap(([name, { status, turns }]): Remark[] => {
    const statuses = turns.map((turn) => turn.status)
    return status === 'PASSED' && statuses.includes('FAILED') && !statuses.includes('PASSED')
      ? [{ kind: 'Failed turns', text: `${name} passed although it failed every turn that it scored` }]
      : []
  })

function remarksOnRuns({ runs }: StoredCase): Remark[] {
  const all = runs.flatMap((stored) => {
    const run = stored.read()
    return [toolErrors, cutOff, turnLimit, unsent, failedTurns].flatMap((remarksOn) => remarksOn(run))
  })
  // Last words differ in every run, and one example of them will do.
  const example = all.find(({ kind }) => kind === 'Unsent message')
  return distinct(all.filter((remark) => remark.kind !== 'Unsent message' || remark === example))
}

export const remarksOf = (result: StoredCase): Remark[] =>
  [
    ...result.skipped.map(({ metric, reason }): Remark => ({
      kind: 'Skipped metric',
      text: `${metric}: ${reason}`,
    })),
    ...tolerated(result),
    ...(result.ignoredContent ?? []).map((kind): Remark => ({
      kind: 'Tolerance',
      text: `checks pass over ${kind}, as ignored_content says`,
    })),
    ...flaky(result),
    ...remarksOnRuns(result),
    ...result.metrics.flatMap(({ name, caveat }): Remark[] =>
      caveat ? [{ kind: 'Caveat', text: `${name}: ${caveat}` }] : [],
    ),
  ].sort((a, b) => rankOf(a) - rankOf(b))

const ABOUT_FLAKY_CASES: Entry = {
  text: 'To block a flaky case only when it does worse than usual, make a track record with "adk-gate measure".',
}

/** Each remark once, with the cases that it is about. A caveat is about its metric, so it lists none. */
export function remarkSection({ cases }: StoredResults): Section[] {
  const nameOf = caseNamer(cases)
  const all = cases.flatMap((result) => remarksOf(result).map((remark) => ({ ...remark, result })))
  const entries = groupBy(all, ({ kind, text }) => `${kind}:${text}`)
    .sort(([a], [b]) => rankOf(a) - rankOf(b))
    .map((group): Entry => {
      const { kind, text, result: first } = group[0]
      return {
        label: kind,
        names: kind === 'Caveat' ? [] : group.map(({ result }) => ({ name: nameOf(result) })),
        text,
        annotation: REMARK_KINDS[kind].isAnnotated ? { title: kind, place: first.place } : undefined,
      }
    })
  const afterFlaky = entries.findLastIndex(({ label }) => label === 'Flaky') + 1
  const withAdvice = afterFlaky > 0 ? entries.toSpliced(afterFlaky, 0, ABOUT_FLAKY_CASES) : entries
  return [{ title: ['Worth knowing'], noun: 'remark', role: 'aside', entries: withAdvice }]
}
