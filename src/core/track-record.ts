// A case's track record as the plan holds it, and what results keep of how the runs stood against it.
import * as z from 'zod'
import type { Tally } from '../lib/exact-tests.ts'
import { anyNumber, flag, identifier, openObject, wholeNumber } from '../lib/schema-fields.ts'
import type { Place } from './problem.ts'

/** Why a listed metric of a case has no record that counts, and must pass in every run. */
const LACKS = ['not measured', 'edited', 'too short'] as const

type Lack = (typeof LACKS)[number]

/** What `gate.track_record` means for one case. */
export interface TrackRecordPolicy {
  /** As reports show it. */
  file: string
  /** Where the setting is written. */
  place: Place
  isWritten: boolean
  /** For the whole gate: the least that any case of the plan asks for. */
  falseAlarms: number
  /** How many records the whole plan has, each of which gets an even share of the false alarms. */
  sharedBy: number
  /** The listed metrics that the case has, and that can block it. */
  metrics: TrackedMetric[]
}

export interface TrackedMetric {
  name: string
  /** Of the case and the metric as they stand now. A record counts only if it has the same. */
  digest: string
  record: Tally | Lack
}

export const tallySchema = openObject({ passed: wholeNumber, runs: wholeNumber }).meta({ title: 'Tally' })

const seriesSchema = openObject({
  record: tallySchema,
  outcomes: z.array(z.boolean()).describe('Whether the metric passed, for each run in which it was scored.'),
  planned: wholeNumber.describe('How many runs the case gets whatever they show.'),
  falseAlarms: anyNumber.describe("This record's share of the gate's false alarms."),
}).meta({ title: 'Series', description: 'The runs of one metric of one case, beside its record.' })

const FINDINGS = [
  'worse',
  'unsettled',
  'doubtful',
  'sometimes fails',
  'never passes',
  'better',
  'passed',
] as const

export const againstRecordSchema = openObject({
  finding: z
    .enum([...FINDINGS, ...LACKS])
    .describe(
      '`unsettled` is a failure that was not looked into, since something else blocks the case. A `doubtful` one looks worse than the record, but not clearly enough to block.',
    ),
  series: seriesSchema.optional().describe('Set if there is a record that counts.'),
}).meta({ title: 'AgainstRecord' })

const suiteTestSchema = openObject({
  metric: identifier,
  finding: z.enum(['worse', 'better', 'within chance']),
  cases: wholeNumber,
  ...tallySchema.shape,
  expected: anyNumber.describe('How many of those runs would pass at the rates on record.'),
  noticeableDrop: anyNumber
    .optional()
    .describe("The share by which every case's pass rate must fall to be noticed four times in five."),
}).meta({
  title: 'SuiteTest',
  description: 'One metric of all the cases that have a record for it, over the runs that all of them had.',
})

export const suiteTestsSchema = openObject({
  suites: z.array(suiteTestSchema),
  nothingPassed: flag.describe(
    'The records excuse every case, but no listed metric passed in any run. That blocks.',
  ),
  shards: wholeNumber.optional().describe('In how many shards the runs were made.'),
}).meta({ title: 'SuiteTests' })

export type Series = z.infer<typeof seriesSchema>
export type AgainstRecord = z.infer<typeof againstRecordSchema>
export type SuiteTest = z.infer<typeof suiteTestSchema>
export type SuiteTests = z.infer<typeof suiteTestsSchema>
