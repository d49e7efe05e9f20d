// When only the suite blocks, no case has a failure to show. These are the failures that make up most of it.
import type { Evidence, MetricScore } from '../../core/score.ts'
import type { StoredCase } from '../../core/stored-case.ts'
import { groupBy } from '../../lib/group-by.ts'
import { oneLine } from '../../lib/plain-text.ts'
import { clip, count } from '../../lib/wording.ts'
import type { NameOf } from '../../text/case-names.ts'
import type { Entry } from '../../text/section.ts'

const MOST_SHOWN = 5
const LONGEST_QUOTE = 300

function firstFailureIn(score: MetricScore | undefined): Evidence | undefined {
  if (score?.status !== 'FAILED') return undefined
  const turn = score.turns.find(({ status }) => status === 'FAILED')
  return { ...score, ...turn }
}

/** Failures with the same reason are told as one, so what the agent did is only an example. */
function describe(
  metric: string,
  { reason, actual, findings = [] }: Evidence,
): { why: string; example: string } {
  const quote = (text: string): string => clip(oneLine(text), LONGEST_QUOTE)
  const why = reason ?? findings.find(({ value }) => value < 1)?.reason ?? `${metric} failed.`
  return { why: quote(why), example: actual ? ` One run gave: ${quote(actual)}` : '' }
}

export function commonestFailures(cases: StoredCase[], metrics: string[], nameOf: NameOf): Entry[] {
  const failures = cases.flatMap((result) =>
    result.runs
      .filter(({ status }) => status === 'FAILED')
      .flatMap((run) => {
        const { scores } = run.read()
        return metrics.flatMap((metric) => {
          const evidence = firstFailureIn(scores[metric])
          return evidence
            ? { result, ...describe(metric, evidence), place: evidence.place ?? result.place }
            : []
        })
      }),
  )
  return groupBy(failures, ({ why }) => why)
    .sort((a, b) => b.length - a.length)
    .slice(0, MOST_SHOWN)
    .map((group) => ({
      label: `In ${count(group.length, 'run')}`,
      names: [...new Set(group.map(({ result }) => nameOf(result)))].map((name) => ({ name })),
      text: group[0].why + group[0].example,
      annotation: { title: 'Failed against the track record', place: group[0].place },
    }))
}
