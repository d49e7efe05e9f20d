import * as z from 'zod'
import {
  anyNumber,
  flag,
  freeText,
  identifier,
  jsonObject,
  openObject,
  wholeNumber,
} from '../lib/schema-fields.ts'
import { faultSchema } from './fault.ts'
import { invocationSchema, storedScenarioSchema } from './invocation-schema.ts'
import { placeSchema } from './problem.ts'
import { metricScoreSchema, scoreSchema } from './score.ts'
import { spendingSchema } from './spending.ts'
import { againstRecordSchema } from './track-record.ts'
import { transcriptSchema } from './transcript.ts'

const caseStatusSchema = z.enum(['PASSED', 'FAILED', 'NOT_EVALUATED']).meta({ title: 'CaseStatus' })

const metricResultSchema = openObject({
  name: identifier,
  threshold: anyNumber
    .nullable()
    .describe('What `score` was held against; null for a metric that only informs.'),
  lowerIsBetter: flag.describe('The threshold is a ceiling.'),
  method: identifier.optional().describe('How the runs were combined, if they were.'),
  usesScores: flag.describe(
    "`method` combines the runs' scores, so `threshold` holds for one run too. Otherwise it counts runs.",
  ),
  caveat: freeText
    .optional()
    .describe("Something to know about the metric itself, such as that its scores are not Vertex's."),
  place: placeSchema.optional().describe("The metric's line in the config."),
  score: scoreSchema,
  trackRecord: againstRecordSchema.optional().describe('Set if `gate.track_record` lists the metric.'),
}).meta({ title: 'MetricResult' })

export const runResultSchema = openObject({
  status: caseStatusSchema,
  transcript: transcriptSchema,
  scores: z.record(identifier, metricScoreSchema).describe('By metric name: one for each planned metric.'),
  spent: z
    .array(spendingSchema)
    .optional()
    .describe("The run's model calls, its judges' among them. Unset where they are not known."),
}).meta({
  title: 'RunResult',
  description: 'A run that crashed is NOT_EVALUATED, as is one with an unscored metric and no failed one.',
})

export const caseResultSchema = openObject({
  set: openObject({ id: identifier, file: identifier }),
  id: identifier,
  place: placeSchema,
  status: caseStatusSchema,
  expected: z.array(invocationSchema).describe('Empty for a simulated conversation.'),
  scenario: storedScenarioSchema.optional(),
  history: z
    .array(jsonObject)
    .optional()
    .describe("The ADK events that the case's session starts with, without their actions."),
  metrics: z.array(metricResultSchema).describe('One entry for each planned metric, combined over the runs.'),
  crossRun: z
    .array(metricResultSchema)
    .describe('The outcome of `cross_run_criteria`, under names such as `pass@2`.'),
  runs: z.array(runResultSchema),
  maxCrashedRuns: wholeNumber,
  skipped: z.array(openObject({ metric: identifier, reason: freeText })),
  ignoredContent: z.array(identifier).optional().describe('What the case has told checks to pass over.'),
  fault: faultSchema
    .optional()
    .describe(
      'Set if the case blocks for a reason that none of its metrics shows, such as too many crashes.',
    ),
}).meta({ title: 'CaseResult' })

export type CaseStatus = z.infer<typeof caseStatusSchema>
export type MetricResult = z.infer<typeof metricResultSchema>
export type RunResult = z.infer<typeof runResultSchema>
export type CaseResult = z.infer<typeof caseResultSchema>

/** A run as the scoring stage leaves it, before the rule is applied. */
export type ScoredRun = Pick<RunResult, 'transcript' | 'scores'>
