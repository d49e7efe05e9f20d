import { basename } from 'node:path'
import * as z from 'zod'
import type { Fault } from '../core/fault.ts'
import type { Invocation } from '../core/invocation.ts'
import type { EvalCase, EvalSetRef } from '../core/plan.ts'
import { collectProblems, InputError, isError, type Problem, tidyProblems } from '../core/problem.ts'
import type { Transcript } from '../core/transcript.ts'
import type { Root } from '../lib/root.ts'
import { toSessionInput } from './eval-sets/session-input.ts'
import { toExpectedTurn, turnSchema } from './eval-sets/turn.ts'
import { ADK_RESULT, kindOf } from './file-kind.ts'
import { userData } from './gemini.ts'
import { parseJsonFile, readJsonFile } from './json-file.ts'
import type { JsonNode } from './json-node.ts'
import { parseNode } from './parse-node.ts'

const sessionEventSchema = z.object({
  output: z.unknown().optional(),
  nodeInfo: z.object({ messageAsOutput: z.boolean().optional() }).optional(),
  actions: z
    .object({ skipSummarization: z.boolean().optional(), artifactDelta: userData.optional() })
    .optional(),
})

/** The session is saved beside the summary, and tells whether that has missed anything. */
const showsMoreThanMessages = ({ output, nodeInfo, actions }: z.infer<typeof sessionEventSchema>): boolean =>
  (output !== undefined && !nodeInfo?.messageAsOutput) ||
  actions?.skipSummarization === true ||
  Object.keys(actions?.artifactDelta ?? {}).length > 0

const runSchema = z.object({
  evalId: z.string().min(1),
  sessionId: z.string().default(''),
  sessionDetails: z
    .object({ state: userData.optional(), events: z.array(sessionEventSchema).default([]) })
    .optional(),
  evalMetricResultPerInvocation: z
    .array(z.object({ actualInvocation: turnSchema, expectedInvocation: turnSchema.optional() }))
    .default([]),
})

const resultSchema = z.object({
  evalSetId: z.string().optional(),
  evalSetResultId: z.string().optional(),
  evalSetResultName: z.string().optional(),
  evalCaseResults: z.array(runSchema).min(1),
})

type Run = z.infer<typeof runSchema> & { node: JsonNode }

export interface AdkResult {
  set: EvalSetRef
  /** A case has one transcript for each of its runs. */
  cases: { evalCase: EvalCase; transcripts: Transcript[] }[]
}

const NO_TURNS: Fault = {
  cause: 'agent',
  message: 'The saved run has no turns, which is how ADK records a crash.',
  remedy: 'Run the case again.',
}

/**
 * Ends the name of a result that we write where ADK's format cannot say all that the verdict rests on, such as the
 * cases of other shards or a fault of the whole run.
 */
export const NOT_THE_WHOLE = ' (incomplete, see results.json)'

/** The runs in an `*.evalset_result.json`, without their scores. Undefined for any other file. */
export function readAdkResult(root: Root, path: string): AdkResult | undefined {
  const problems: Problem[] = []
  const file = collectProblems([], () => readJsonFile(root, path, problems))
  if (!file || kindOf(file) !== ADK_RESULT) return undefined
  const json = file.kind === 'string' ? parseJsonFile(file.value() as string, file.source) : file
  const result = parseNode(json, resultSchema)
  if (!result || problems.some(isError)) throw new InputError(tidyProblems(problems.filter(isError)))
  if (result.evalSetResultName?.endsWith(NOT_THE_WHOLE)) {
    throw InputError.of(
      "This file tells only a part of its run, as a shard's does. Score the results.json that was written with it.",
      { file: json.place.file },
    )
  }

  const set = { id: result.evalSetId || basename(path).replace(/\..*/, ''), file: json.place.file }
  const runsByCase = new Map<string, Run[]>()
  for (const [index, run] of result.evalCaseResults.entries()) {
    const earlier = runsByCase.get(run.evalId) ?? []
    runsByCase.set(run.evalId, [...earlier, { ...run, node: json.nearest('evalCaseResults', index) }])
  }
  const cases = [...runsByCase].map(([id, runs]) => ({
    evalCase: toCase(set, id, runs, json),
    transcripts: runs.map(toTranscript),
  }))
  return { set, cases }
}

const turnNode = (run: JsonNode, index: number, side: string): JsonNode =>
  run.nearest('evalMetricResultPerInvocation', index, side)

/** A simulated conversation has no expected turns, and ADK does not save its scenario. */
function toCase(set: EvalSetRef, id: string, runs: Run[], json: JsonNode): EvalCase {
  const { node = json, evalMetricResultPerInvocation: pairs = [] } =
    runs.find((run) => run.evalMetricResultPerInvocation.length > 0) ?? runs[0] ?? {}
  const turns = pairs.flatMap(({ expectedInvocation }, index) =>
    expectedInvocation ? toExpectedTurn(expectedInvocation, turnNode(node, index, 'expectedInvocation')) : [],
  )
  return { set, id, place: node.nearest('evalId').place, turns, session: toSessionInput(), rubrics: [] }
}

function toTranscript({ node, sessionId, sessionDetails, evalMetricResultPerInvocation }: Run): Transcript {
  const turns = evalMetricResultPerInvocation.map(({ actualInvocation: actual }, index): Invocation => {
    const { invocation } = toExpectedTurn(actual, turnNode(node, index, 'actualInvocation'))
    const { duration, modelDuration, toolDuration } = actual
    return { ...invocation, duration, modelDuration, toolDuration }
  })
  return {
    sessionId,
    turns,
    state: sessionDetails?.state,
    printed: '',
    onlySummary: true,
    shownUnseen: sessionDetails?.events.some(showsMoreThanMessages) || undefined,
    ...(turns.length === 0 && { crash: NO_TURNS }),
  }
}
