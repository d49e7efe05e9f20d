import * as z from 'zod'
import { ADK_STATUS } from '../../core/adk-status.ts'
import {
  type Finding,
  type MetricScore,
  NOT_APPLICABLE,
  type Scored,
  type Status,
  type TurnScore,
} from '../../core/score.ts'
import { snakeCase } from '../../lib/casing.ts'
import { stringifyJson } from '../../lib/json.ts'
import { suggestion } from '../../lib/spelling.ts'
import { count } from '../../lib/wording.ts'

const STATUSES = Object.keys(ADK_STATUS) as Status[]

const status = z
  .unknown()
  .transform((given) => STATUSES.find((name) => name === given || ADK_STATUS[name] === given) ?? given)
  .pipe(z.enum(STATUSES, { error: 'an EvalStatus' }))
  .default('NOT_EVALUATED')

/** A very large score arrives as a bigint. */
export const asNumber = (value: unknown): unknown => (typeof value === 'bigint' ? Number(value) : value)

/** NaN and the infinities arrive as strings. */
export const shownValue = (value: unknown): string =>
  value === undefined ? 'nothing' : stringifyJson(value).replace(/^"(-?Infinity|NaN)"$/, '$1')

const score = z.preprocess(asNumber, z.number({ error: 'a finite number' })).nullish()
const reason = z.string({ error: 'a string' }).nullish()
const rubricScores = z.array(z.object({ rubricId: z.string(), rationale: reason, score })).nullish()

const turnSchema = z.strictObject(
  {
    score,
    evalStatus: status,
    reason,
    rubricScores,
    actualInvocation: z.null().optional(),
    expectedInvocation: z.null().optional(),
  },
  { error: 'a result' },
)

const resultSchema = z.strictObject(
  {
    overallScore: score,
    overallEvalStatus: status,
    overallRubricScores: rubricScores,
    reason,
    perInvocationResults: z.array(turnSchema, { error: 'a list' }).default([]),
  },
  { error: 'an EvaluationResult' },
)

export interface Malformed {
  wrong: string
  remedy: string
}

/** A custom metric's own verdict stands, if it is well formed. */
export function readResult(returned: unknown, turnCount: number, python: boolean): MetricScore | Malformed {
  const spell = (name: string): string => (python ? snakeCase(name) : name)
  const parsed = resultSchema.safeParse(returned, { reportInput: true })
  if (!parsed.success) {
    const stray = parsed.error.issues.find((issue) => issue.code === 'unrecognized_keys')
    if (stray) {
      const [key = ''] = stray.keys
      const known = Object.keys((stray.path.length > 0 ? turnSchema : resultSchema).shape)
      return { wrong: `returned a result with the unknown key "${key}"`, remedy: suggestion(key, known) }
    }
    const { path = [], input, message } = parsed.error.issues[0] ?? {}
    const field = path.length > 0 ? ` as ${spell(path.join('.'))}` : ''
    return {
      wrong: `returned ${shownValue(input)}${field}`,
      remedy: `Return ${message}${field && ' there'}.`,
    }
  }

  const { overallScore, overallEvalStatus, overallRubricScores, perInvocationResults: turns } = parsed.data
  if (overallEvalStatus === 'NOT_EVALUATED') {
    const scored = typeof overallScore === 'number' ? `a score of ${overallScore} but ` : ''
    return {
      wrong: `returned ${scored}no verdict${parsed.data.reason ? ` (${parsed.data.reason})` : ''}`,
      remedy: `Set ${spell('overallEvalStatus')} to PASSED or FAILED, or to INFORMATIONAL if the metric only reports a value.`,
    }
  }
  // TypeScript has `evaluationResult` for that, and there an empty list is more likely a slip.
  const isOnWholeConversation = python && turns.length === 0
  if (turns.length !== turnCount && overallEvalStatus !== 'INFORMATIONAL' && !isOnWholeConversation) {
    return {
      wrong: `returned results for ${count(turns.length, 'turn')}, but the conversation has ${count(turnCount, 'turn')}`,
      remedy: `Put one entry for each turn in ${spell('perInvocationResults')}${python ? ', or none at all' : ''}.`,
    }
  }
  const toTurn = (turn: (typeof turns)[number]): TurnScore =>
    turn.evalStatus === 'NOT_EVALUATED' && typeof turn.score !== 'number'
      ? NOT_APPLICABLE
      : toScored(turn.evalStatus === 'NOT_EVALUATED' ? 'INFORMATIONAL' : turn.evalStatus, turn)
  return {
    ...toScored(overallEvalStatus, {
      ...parsed.data,
      score: overallScore,
      rubricScores: overallRubricScores,
    }),
    turns: turns.length === turnCount ? turns.map(toTurn) : [],
  }
}

function toScored(
  verdict: Scored['status'],
  given: { score?: number | null; reason?: string | null; rubricScores?: z.infer<typeof rubricScores> },
): Scored {
  const findings = given.rubricScores?.flatMap(({ rubricId: id, rationale, score: value }): Finding | [] =>
    typeof value === 'number'
      ? { kind: 'rubric', id, text: '', label: String(value), value, reason: rationale ?? undefined }
      : [],
  )
  return { status: verdict, value: given.score ?? null, reason: given.reason ?? undefined, findings }
}
