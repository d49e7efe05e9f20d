// What the runs showed against the track record, in the reports.
import type { StoredCase } from '../../core/stored-case.ts'
import type { AgainstRecord, SuiteTest, SuiteTests } from '../../core/track-record.ts'
import { caseNamer } from '../../text/case-names.ts'
import { seriesText, tallyText } from '../../text/score-text.ts'
import type { Entry, Section } from '../../text/section.ts'
import { guardingOf } from './case-test.ts'

const MEASURE = 'Run "adk-gate measure".'

export const TOO_SHORT = {
  icon: '📏',
  label: 'Too few runs on record',
  text: 'For a suite of this size they cannot tell a broken case from bad luck, so every run must pass. Measure with more.',
}

/** In the order in which reports tell them. */
const FINDINGS: Partial<Record<AgainstRecord['finding'], Pick<Entry, 'icon' | 'label' | 'text'>>> = {
  worse: { icon: '❌', label: 'Worse than its record' },
  doubtful: { icon: '⚠️', label: 'Failed, but is not clearly worse by itself' },
  'sometimes fails': { icon: '🎲', label: 'Failed as it sometimes does' },
  'never passes': { icon: '🚧', label: 'Never passes' },
  better: {
    icon: '📈',
    label: 'Beats its record',
    text: `The gate does not hold on to a gain until it is on record. ${MEASURE}`,
  },
  edited: { icon: '✏️', label: 'Edited since it was measured', text: `Every run must pass. ${MEASURE}` },
  'not measured': { icon: '🆕', label: 'Not measured', text: `Every run must pass. ${MEASURE}` },
  'too short': TOO_SHORT,
}

export const NOT_GUARDED_ALONE = {
  icon: '🔍',
  label: 'Too unreliable to be guarded alone',
  text: 'Even if such a case always failed, only the test of the whole suite could notice.',
}

interface Tested {
  cases: StoredCase[]
  trackRecord?: SuiteTests
  shard?: object
}

export function trackRecordSection({ cases, trackRecord, shard }: Tested): Section[] {
  const all = cases.flatMap((result) =>
    result.metrics.flatMap(({ name, trackRecord: against }) =>
      against ? { ...against, result, metric: name } : [],
    ),
  )
  if (all.length === 0) return []
  const nameOf = caseNamer(cases)
  const isOneMetric = all.every(({ metric }) => metric === all[0]!.metric)

  function entryFor(heading: Entry, about: typeof all, countsOf = seriesText): Entry[] {
    const names = about.map(({ result, metric, series }) => ({
      name: nameOf(result),
      note: [!isOneMetric && metric, series && countsOf(series)].filter(Boolean).join(': '),
    }))
    const label = `${heading.label} (${about.length.toLocaleString('en-US')})`
    return about.length > 0 ? [{ ...heading, label: heading.text ? heading.label : label, names }] : []
  }

  const suites = trackRecord?.suites ?? []
  const worse = suites.filter(({ finding }) => finding === 'worse').map(({ metric }) => metric)
  const blocking = worse.length > 0 ? declineOf(worse) : trackRecord?.nothingPassed && NOTHING_PASSED
  // Where the suite blocks, no failure is just the usual one.
  const findingOf = ({ finding, metric }: (typeof all)[number]): AgainstRecord['finding'] =>
    finding === 'sometimes fails' && worse.includes(metric) ? 'doubtful' : finding
  // That a failure is as usual is no comfort where its case blocks.
  const told = all.filter(
    ({ result, series, finding }) => result.status === 'PASSED' || !series || finding === 'worse',
  )
  const unguarded = all.filter(
    ({ series }) => series && series.record.passed > 0 && guardingOf(series) !== 'alone',
  )
  const excused = cases.filter(
    ({ status, metrics }) =>
      status === 'PASSED' && metrics.some((metric) => metric.trackRecord?.series?.outcomes.includes(false)),
  )
  return [
    {
      title: ['Against the track record'],
      noun: 'finding',
      role: 'context',
      blocks: blocking && { title: 'Track record', reason: blocking.reason, status: 'FAILED' },
      inVerdict: [
        excused.length > 0 && `${excused.length.toLocaleString('en-US')} of them on their track record`,
        blocking?.inVerdict,
      ]
        .filter(Boolean)
        .join(', '),
      entries: [
        ...Object.entries(FINDINGS).flatMap(([finding, heading]) =>
          entryFor(
            heading,
            told.filter((one) => findingOf(one) === finding),
          ),
        ),
        ...entryFor(NOT_GUARDED_ALONE, unguarded, ({ record }) => `${tallyText(record)} on record`),
        ...suites.map((suite) => entryOfSuite(suite, isOneMetric)),
        ...(shard
          ? [{ label: 'The suite', text: 'It is tested as a whole when the shards are merged.' }]
          : []),
      ],
    },
  ]
}

const declineOf = (metrics: string[]): typeof NOTHING_PASSED => ({
  inVerdict: 'but the suite is worse than its track record',
  reason: `Over all cases, ${metrics.join(' and ')} passed less often than on record, by more than chance explains. report.html has every run. If the change is meant, measure again.`,
})

const NOTHING_PASSED = {
  inVerdict: 'but no run passed',
  reason:
    'No run passed a metric that is on record, which no record excuses. Fix the agent, or what these cases expect.',
}

const VERDICTS: Record<SuiteTest['finding'], string> = {
  worse: 'That is worse than chance explains.',
  better: `That is better than chance explains. ${MEASURE}`,
  'within chance': 'That is within chance.',
}

function sharpness({ noticeableDrop: drop }: SuiteTest): string {
  if (drop === undefined) return 'These cases are too few to be tested as a whole.'
  const size = drop < 1 ? `by about ${Math.round(drop * 100)}%` : 'to nothing'
  return `If every case's pass rate fell ${size}, this test would notice at least four times in five.`
}

function entryOfSuite(suite: SuiteTest, isOneMetric: boolean): Entry {
  const { metric, finding, passed, runs, expected } = suite
  const [all, suggested] = [runs, Number(expected.toFixed(1))].map((number) => number.toLocaleString('en-US'))
  const counts = `Of the runs that every case had, ${passed.toLocaleString('en-US')} of ${all} passed, where the record suggests ${suggested}.`
  return {
    icon: finding === 'worse' ? '❌' : '📊',
    label: isOneMetric ? 'The suite' : `The suite, on ${metric}`,
    text: [counts, VERDICTS[finding], finding !== 'worse' && sharpness(suite)].filter(Boolean).join(' '),
  }
}
