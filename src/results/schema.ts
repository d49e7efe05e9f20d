import * as z from 'zod'
import { CASE_CHANGES, WEAKENINGS } from '../core/comparisons.ts'
import { CAUSES } from '../core/fault.ts'
import { type Results, RESULTS_FORMAT_VERSION } from '../core/results.ts'
import { isObject, type JsonObject } from '../lib/json.ts'

// Keys that a later release adds without a new format version are carried along.
const object = z.looseObject
const text = z.string()
const texts = z.array(text)
const whole = z.int().min(0)
/** A ceiling such as 1e18 is written without an exponent, and so read as a bigint. */
const number = z.union([z.number(), z.bigint().transform(Number)])
const json = z.custom<JsonObject>(isObject, 'Expected an object')

const place = object({ file: text, line: whole.optional(), column: whole.optional() })

const fault = object({
  cause: z.enum(CAUSES),
  message: text,
  remedy: text,
  place: place.optional(),
  detail: text.optional(),
})

const content = object({
  parts: z.array(
    object({
      text: text.optional(),
      functionCall: object({ name: text, args: json }).optional(),
      functionResponse: object({ name: text, response: json.optional() }).optional(),
    }),
  ),
})

const invocation = object({
  invocationId: text,
  userContent: content,
  finalResponse: content.optional(),
  intermediateData: object({
    invocationEvents: z.array(object({ author: text, content: content.optional() })),
  }),
  duration: number.optional(),
})

const finding = object({
  kind: z.enum(['rubric', 'sentence', 'rule']),
  id: text,
  text,
  label: text,
  value: number,
  reason: text.optional(),
})

const scored = object({
  status: z.enum(['PASSED', 'FAILED', 'INFORMATIONAL']),
  value: number.nullable(),
  reason: text.optional(),
  expected: text.optional(),
  actual: text.optional(),
  place: place.optional(),
  findings: z.array(finding).optional(),
  printed: text.optional(),
})
const unscored = object({ status: z.literal('NOT_EVALUATED'), fault })
const turns = z.array(
  z.discriminatedUnion('status', [scored, unscored, object({ status: z.literal('NOT_APPLICABLE') })]),
)

const metric = object({
  name: text,
  threshold: number.nullable(),
  method: text.optional(),
  usesScores: z.literal(true).optional(),
  caveat: text.optional(),
  place: place.optional(),
  score: z.discriminatedUnion('status', [scored, unscored]),
})

const status = z.enum(['PASSED', 'FAILED', 'NOT_EVALUATED'])

const run = object({
  status,
  transcript: object({ sessionId: text, turns: z.array(invocation), printed: text, crash: fault.optional() }),
  scores: z.record(
    text,
    z.discriminatedUnion('status', [scored.extend({ turns }), unscored.extend({ turns })]),
  ),
})

const caseResult = object({
  set: object({ id: text, file: text }),
  id: text,
  place,
  status,
  expected: z.array(invocation),
  scenario: object({ startingPrompt: text, conversationPlan: text }).optional(),
  metrics: z.array(metric),
  crossRun: z.array(metric),
  runs: z.array(run),
  maxCrashedRuns: whole,
  skipped: z.array(object({ metric: text, reason: text })),
  fault: fault.optional(),
})

const standing = object({ passed: z.boolean(), passedRuns: whole, runs: whole }).optional()
const move = { before: number, after: number }

const baseline = object({
  startedAt: text,
  cases: z.array(
    object({ kind: z.enum(CASE_CHANGES), file: text, id: text, before: standing, after: standing }),
  ),
  metrics: z.array(
    object({
      name: text,
      cases: whole,
      informs: z.boolean(),
      moves: z.array(object({ file: text, id: text, ...move })),
      ...move,
    }),
  ),
})

const weakening = object({
  base: text,
  findings: z.array(
    object({ kind: z.enum(WEAKENINGS), message: text, place: place.optional(), cases: texts }),
  ),
  unreadable: text.optional(),
  blocks: z.boolean(),
})

export const resultsSchema: z.ZodType<Results> = object({
  formatVersion: z.literal(RESULTS_FORMAT_VERSION),
  verdict: z.enum(['passed', 'failed', 'error']),
  agent: text,
  startedAt: z.iso.datetime(),
  seconds: number,
  cases: z.array(caseResult),
  problems: z.array(
    object({
      severity: z.enum(['error', 'warning', 'notice']),
      message: text,
      place: place.optional(),
      detail: text.optional(),
    }),
  ),
  faults: z.array(fault),
  inventory: object({ agents: texts, tools: texts, silent: texts.optional() }).optional(),
  recordings: object({ folder: text, replayed: whole, live: whole }).optional(),
  partial: object({ leftOut: whole }).optional(),
  metricFiles: texts.optional(),
  shard: object({
    index: whole.min(1),
    total: whole.min(1).max(1000),
    plan: text,
    cases: texts,
    origin: z.record(text, text).optional(),
  })
    .refine(({ index, total }) => index <= total, 'The index is greater than the total')
    .optional(),
  baseline: baseline.optional(),
  weakening: weakening.optional(),
})
