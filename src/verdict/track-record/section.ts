// What the runs showed against the track record, in the reports.
import type { StoredCase } from '../../core/stored-case.ts'
import type { AgainstRecord, SuiteTest, SuiteTests } from '../../core/track-record.ts'
import { count } from '../../lib/wording.ts'
import { caseNamer } from '../../text/case-names.ts'
import { seriesText, tallyText } from '../../text/score-text.ts'
import type { Entry, Section } from '../../text/section.ts'
import { guardingOf } from './case-test.ts'
import { suiteBlocks } from './suite-test.ts'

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

export const UNGUARDED = {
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
  const blocking = suites.filter(suiteBlocks)
  // Where the suite blocks, no failure is just the usual one.
  const findingOf = ({ finding, metric }: (typeof all)[number]): AgainstRecord['finding'] =>
    finding === 'sometimes fails' && blocking.some((suite) => suite.metric === metric) ? 'doubtful' : finding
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
      blocks:
        blocking.length > 0
          ? { title: 'Track record', reason: blocking.map(whyItBlocks).join(' '), status: statusOf(blocking) }
          : undefined,
      inVerdict: inVerdict(blocking, excused.length),
      entries: [
        ...Object.entries(FINDINGS).flatMap(([finding, heading]) =>
          entryFor(
            heading,
            all.filter((one) => findingOf(one) === finding),
          ),
        ),
        ...entryFor(UNGUARDED, unguarded, ({ record }) => `${tallyText(record)} on record`),
        ...suites.map((suite) => entryOfSuite(suite, isOneMetric)),
        ...(shard
          ? [{ label: 'The suite', text: 'It is tested as a whole when the shards are merged.' }]
          : []),
      ],
    },
  ]
}

const statusOf = (blocking: SuiteTest[]): 'FAILED' | 'NOT_EVALUATED' =>
  blocking.some(({ finding }) => finding === 'worse') ? 'FAILED' : 'NOT_EVALUATED'

function inVerdict(blocking: SuiteTest[], excused: number): string | undefined {
  if (blocking.length === 0)
    return excused > 0 ? `${excused.toLocaleString('en-US')} of them on their track record` : undefined
  return statusOf(blocking) === 'FAILED'
    ? 'the suite is worse than its track record'
    : 'the track record guards nothing'
}

const whyItBlocks = ({ metric, finding }: SuiteTest): string =>
  finding === 'worse'
    ? `Over all cases, ${metric} passed less often than on record, by more than chance explains. report.html shows the runs that failed. If the change is meant, measure again.`
    : `These cases pass ${metric} so rarely on record that no result could be worse, so their failures are not excused. Run them with the rest of the suite, make them more reliable, or measure with more runs.`

const VERDICTS: Record<SuiteTest['finding'], string | undefined> = {
  worse: 'That is worse than chance explains.',
  unguarded: undefined,
  better: `That is better than chance explains. ${MEASURE}`,
  'within chance': 'That is within chance.',
}

function sharpness({ noticeableDrop: drop }: SuiteTest): string {
  if (drop === undefined) return 'These cases are too few to be tested as a whole.'
  const size = drop < 1 ? `by about ${Math.round(drop * 100)}%` : 'to nothing'
  return `If every case's pass rate fell ${size}, this test would notice at least four times in five.`
}

function entryOfSuite(suite: SuiteTest, isOneMetric: boolean): Entry {
  const { metric, finding, cases, passed, runs, expected } = suite
  const counts = `${passed.toLocaleString('en-US')} of the first ${count(runs, 'run')} of ${count(cases, 'case')} passed, where the record suggests ${Number(expected.toFixed(1)).toLocaleString('en-US')}.`
  return {
    icon: suiteBlocks(suite) ? '❌' : '📊',
    label: isOneMetric ? 'The suite' : `The suite, on ${metric}`,
    text: [counts, VERDICTS[finding], !suiteBlocks(suite) && sharpness(suite)].filter(Boolean).join(' '),
  }
}
