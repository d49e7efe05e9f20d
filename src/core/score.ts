import * as z from 'zod'
import { anyNumber, freeText, identifier, madeUpName, openObject, wholeNumber } from '../lib/schema-fields.ts'
import type { ADK_STATUS } from './adk-status.ts'
import { comparedCallSchema, valueDifferenceSchema } from './comparison.ts'
import { type Fault, faultSchema } from './fault.ts'
import { placeSchema } from './problem.ts'

export type Status = keyof typeof ADK_STATUS

const votesSchema = openObject({ agreeing: wholeNumber, cast: wholeNumber }).meta({
  title: 'Votes',
  description:
    "How many of a judge's samples gave its verdict. It is asked for no more than settle the vote.",
})

const findingSchema = openObject({
  kind: z.enum(['rubric', 'sentence', 'rule']),
  id: madeUpName.describe("A rubric's id, a sentence's number or a rule's name."),
  text: freeText,
  label: identifier,
  value: anyNumber.describe('From 0 (against the agent) to 1.'),
  reason: freeText.optional(),
  votes: votesSchema.optional(),
  offence: freeText
    .optional()
    .describe('For a broken rule, what the agent did, in words that hold for every case that breaks it.'),
  brokenBy: openObject({ turn: z.number(), call: z.number() })
    .optional()
    .describe(
      "The call that broke a rule: its turn, and its position among that turn's function calls, both from 0.",
    ),
  place: placeSchema.optional().describe('Where a broken rule is written.'),
}).meta({ title: 'Finding', description: 'The verdict on one rubric, one sentence or one rule.' })

/** What a reader needs to understand a score. */
const evidenceSchema = openObject({
  reason: freeText.optional(),
  votes: votesSchema.optional(),
  expected: freeText.optional(),
  actual: freeText.optional(),
  place: placeSchema
    .optional()
    .describe('The line to look at: the first differing argument, say, or the expected answer.'),
  calls: z
    .array(comparedCallSchema)
    .optional()
    .describe('Of a turn whose calls did not match, in the order of the run. `reason` says the same.'),
  differences: z.array(valueDifferenceSchema).optional().describe("Of the session's final state."),
  findings: z.array(findingSchema).optional(),
  printed: freeText.optional().describe('What a custom metric printed.'),
  breakdown: z
    .record(identifier, anyNumber)
    .optional()
    .describe("The parts of a token count or a duration, under the names that ADK's details give them."),
})

const scoredSchema = openObject({
  status: z.enum(['PASSED', 'FAILED', 'INFORMATIONAL']),
  value: anyNumber
    .nullable()
    .describe('Null where a metric decides without a number, or the number is unknown.'),
  ...evidenceSchema.shape,
}).meta({ title: 'Scored' })

const unscoredSchema = openObject({ status: z.literal('NOT_EVALUATED'), fault: faultSchema }).meta({
  title: 'Unscored',
})

const notApplicableSchema = openObject({ status: z.literal('NOT_APPLICABLE') }).meta({
  title: 'NotApplicable',
  description: 'The metric has nothing to say about this turn, which blocks nothing.',
})

export const scoreSchema = z
  .discriminatedUnion('status', [scoredSchema, unscoredSchema])
  .meta({ title: 'Score' })

const turnScoreSchema = z
  .discriminatedUnion('status', [scoredSchema, unscoredSchema, notApplicableSchema])
  .meta({ title: 'TurnScore' })

const turns = z
  .array(turnScoreSchema)
  .describe('One for each turn, or none if the score is about the whole run.')

export const metricScoreSchema = z
  .discriminatedUnion('status', [scoredSchema.extend({ turns }), unscoredSchema.extend({ turns })])
  .meta({ title: 'MetricScore', description: "A metric's score for one run." })

export type Votes = z.infer<typeof votesSchema>
export type Finding = z.infer<typeof findingSchema>
export type Evidence = z.infer<typeof evidenceSchema>
export type Scored = z.infer<typeof scoredSchema>
export type Unscored = z.infer<typeof unscoredSchema>
export type Score = z.infer<typeof scoreSchema>
export type TurnScore = z.infer<typeof turnScoreSchema>
export type MetricScore = z.infer<typeof metricScoreSchema>

export const NOT_APPLICABLE: z.infer<typeof notApplicableSchema> = { status: 'NOT_APPLICABLE' }

export const unscored = (fault: Fault): Unscored => ({ status: 'NOT_EVALUATED', fault })

export const blocks = ({ status }: { status: TurnScore['status'] }): boolean =>
  status === 'FAILED' || status === 'NOT_EVALUATED'

export const valueOf = (score: TurnScore): number | null => ('value' in score ? score.value : null)
