// `eval --update`: makes blocked cases expect what the agent did.
import { createTwoFilesPatch } from 'diff'
import { PERSONAS } from '../converse/users/personas.ts'
import type { RunResult } from '../core/case-result.ts'
import { getText } from '../core/content.ts'
import type { Invocation } from '../core/invocation.ts'
import type { ExpectedTurn } from '../core/plan.ts'
import { collectProblems, isError, type Problem } from '../core/problem.ts'
import { blocks } from '../core/score.ts'
import { bySet, type StoredCase } from '../core/stored-case.ts'
import { layoutOf, readEvalSet } from '../formats/eval-sets/eval-set.ts'
import type { Expectation, ReadCase } from '../formats/eval-sets/layout.ts'
import { applyEdits, type Edit } from '../formats/json-edit.ts'
import type { JsonNode } from '../formats/json-node.ts'
import { writeText } from '../formats/text-file.ts'
import { stringifyJson } from '../lib/json.ts'
import type { Root } from '../lib/root.ts'
import { readPlanFile } from '../plan/read-file.ts'
import type { StoredResults } from '../results/schema.ts'
import { builtInMetric } from '../score/metrics.ts'
import { holdsMask } from '../secrets/mask.ts'
import { formatCall } from '../text/call-text.ts'
import { behaviourOf, HOLDS_MASK } from './expectations.ts'

export interface Update {
  /** How many cases now expect what the agent did. */
  accepted: number
  /** A unified diff of every file that changed. */
  diff: string
  /** Why the other blocked cases were left alone. */
  problems: Problem[]
}

/** Makes the blocked cases expect the calls and answers that the agent gave. */
export function updateEvalSets(root: Root, { cases }: StoredResults): Update {
  const update: Update = { accepted: 0, diff: '', problems: [] }
  for (const { set, cases: blocked } of bySet(cases.filter(({ status }) => status !== 'PASSED'))) {
    collectProblems(update.problems, () => updateFile(root, set.file, blocked, update))
  }
  return update
}

function updateFile(root: Root, file: string, blocked: StoredCase[], update: Update): void {
  const problems: Problem[] = []
  const json = readPlanFile(root, file, problems)
  const { cases } = readEvalSet(json, PERSONAS, problems)
  const editsByCase = blocked.flatMap((result) => {
    const edits = obstacleIn(result) ?? editsFor(result, json, problems.some(isError) ? [] : cases)
    if (typeof edits !== 'string') return [edits]
    const message = `Case "${result.id}" was not updated: ${edits}.`
    update.problems.push({ severity: 'warning', message, place: result.place })
    return []
  })
  if (editsByCase.length === 0) return
  const before = json.span.text
  const after = applyEdits(before, editsByCase.flat())
  writeText(root, file, after)
  update.accepted += editsByCase.length
  const patch = createTwoFilesPatch(file, file, before, after, '', '', { context: 2, stripTrailingCr: true })
  update.diff += patch.slice(patch.indexOf('--- '))
}

function obstacleIn({ status, scenario, runs, metrics }: StoredCase): string | undefined {
  if (scenario) return 'a simulated conversation has no expected turns'
  if (runs.length === 0 || runs.some((run) => run.read().transcript.crash)) return 'a run crashed'
  if (runs.some((run) => run.status === 'PASSED'))
    return 'some of its runs passed, so the agent is not consistent'
  const lacksExpectations = metrics.every(
    ({ score }) => score.status !== 'NOT_EVALUATED' || score.fault.cause === 'missing evidence',
  )
  return status === 'FAILED' || lacksExpectations
    ? undefined
    : 'it could not be scored, so nothing shows it wrong'
}

/** The edits that accept the first run, or why there are none. */
function editsFor({ id, runs }: StoredCase, json: JsonNode, cases: ReadCase[]): Edit[] | string {
  const caseIndex = cases.findIndex((evalCase) => evalCase.id === id)
  const written = cases[caseIndex]?.turns ?? []
  const { transcript, scores } = runs[0]!.read()
  const { turns, callsUnseen } = transcript
  const prompts = (all: Invocation[]): string => stringifyJson(all.map((turn) => getText(turn.userContent)))
  if (prompts(turns) !== prompts(written.map(({ invocation }) => invocation))) {
    return holdsMask(prompts(turns)) ? HOLDS_MASK : 'its file changed during the run'
  }
  const changes = turns.map((turn, index) => {
    const { answer, calls } = changeTo(turn, written[index], callsUnseen)
    const blocked = (part: keyof Expectation): boolean => blockedOn(part, index, scores)
    return { answer: blocked('answer') ? answer : undefined, calls: blocked('calls') ? calls : undefined }
  })
  if (holdsMask(changes)) return HOLDS_MASK
  const layout = layoutOf(json)
  const edits = changes.flatMap((change, turnIndex) => layout.accept(json, { caseIndex, turnIndex }, change))
  return edits.length > 0 ? edits : 'it fails a metric that has no expected call, answer or state to update'
}

/** What passed stays as it was written. A custom metric may read any part. */
const blockedOn = (part: keyof Expectation, turn: number, scores: RunResult['scores']): boolean =>
  Object.entries(scores).some(
    ([name, score]) =>
      blocks(score) &&
      score.turns[turn]?.status !== 'PASSED' &&
      (!builtInMetric({ name }) || builtInMetric({ name })?.compares === part),
  )

function changeTo(actual: Invocation, expected: ExpectedTurn | undefined, callsUnseen?: true): Expectation {
  const { answer, calls } = behaviourOf(actual, expected?.invocation)
  const before = expected && behaviourOf(expected.invocation)
  return {
    answer: answer === before?.answer ? undefined : answer,
    calls:
      callsUnseen || stringifyJson(calls.map(formatCall)) === stringifyJson(before?.calls.map(formatCall))
        ? undefined
        : calls,
  }
}
