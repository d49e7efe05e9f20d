// What could be added to a config or a case to catch a spoiling, the addition that serves the most cases first.
import type { Criterion, PlannedCase } from '../../../core/plan.ts'
import type { Problem } from '../../../core/problem.ts'
import { criterionFor } from '../../../formats/criteria.ts'
import { parseJsonFile } from '../../../formats/json-file.ts'
import { parseNode } from '../../../formats/parse-node.ts'
import { type JsonObject, stringifyJson } from '../../../lib/json.ts'
import type { Root } from '../../../lib/root.ts'
import { finalSessionState } from '../../../score/reference/final-state.ts'
import { toolTrajectory } from '../../../score/reference/trajectory.ts'
import { readRules, rulesSchema } from '../../../score/rules/read-rules.ts'
import type { Rule } from '../../../score/rules/rule.ts'
import { rules, rulesOf, rulesOptions } from '../../../score/rules/rules.ts'
import type { Slip } from '../../../spoil/slip.ts'
import type { RealRun, Spoiling } from '../../../spoil/spoiling.ts'
import { answerRules } from './answer-rules.ts'
import { callRules } from './call-rules.ts'
import { extentOf } from './extent.ts'

export interface Proposal {
  home: 'config' | 'case'
  /** Merged into the config or the case. */
  addition: JsonObject
  /** The case with this check and no other, or undefined if it cannot have it. */
  applyTo(evalCase: PlannedCase): PlannedCase | undefined
}

/** These are faults of a tool in whatever case it is called. */
export const OF_ALL_CASES: Slip[] = ['skipped approval', 'hidden error']

const OF_ALL_TURNS: Slip[] = [...OF_ALL_CASES, 'unasked call']

const withOnly = (evalCase: PlannedCase, criterion: Criterion): PlannedCase => ({
  ...evalCase,
  criteria: [criterion],
})

const trajectoryOf = ({ criteria }: PlannedCase): Criterion | undefined =>
  criteria.find(({ name, code }) => name === toolTrajectory.name && !code)

/** The calls that the cases expect already are held to in full, in the order that the config asks for. */
function* strictTrajectory(evalCase: PlannedCase): Generator<Proposal> {
  const { name } = toolTrajectory
  const planned = trajectoryOf(evalCase)
  const { matchType = 'EXACT', ignoreArgs } = (planned?.options ?? {}) as {
    matchType?: string
    ignoreArgs?: boolean
  }
  const tightened =
    (more: object) =>
    (other: PlannedCase): PlannedCase => {
      const criterion = trajectoryOf(other) ?? criterionFor(toolTrajectory, 1)
      return withOnly(other, {
        ...criterion,
        threshold: 1,
        options: { ...(criterion.options as object), ...more },
      })
    }
  const criterion = ignoreArgs
    ? { threshold: 1, ignore_args: false }
    : matchType === 'EXACT'
      ? 1
      : { threshold: 1 }
  yield {
    home: 'config',
    addition: { criteria: { [name]: criterion as JsonObject } },
    applyTo: tightened({ ignoreArgs: false }),
  }
  if (planned)
    yield { home: 'case', addition: { gate: { thresholds: { [name]: 1 } } }, applyTo: tightened({}) }
}

const BY_TOOL: Rule['kind'][] = ['call_counts', 'tool_arguments', 'tool_results']

const groupOf = (rule: Rule): string =>
  [rule.kind, rule.turn, BY_TOOL.includes(rule.kind) && 'tool' in rule && rule.tool].join()

/** It is read as the planner would read it. A case's rule would replace the config's of its kind, so it gives way to that. */
function ofRules(home: Proposal['home'], written: JsonObject, root: Root): Proposal {
  const problems: Problem[] = []
  const node = parseJsonFile(stringifyJson(written), { root, file: '', path: '', problems })
  const parsed = parseNode(node, rulesSchema)
  const options = parsed && rulesOptions(readRules(parsed, node))
  const [rule] = problems.length === 0 && options ? options.rules : []
  return {
    home,
    addition: { gate: { rules: written } },
    applyTo(evalCase) {
      const inherited = rulesOf(evalCase).filter(
        ({ place }) => home === 'case' && place.file !== evalCase.set.file,
      )
      return rule && !inherited.some((other) => groupOf(other) === groupOf(rule))
        ? withOnly(evalCase, criterionFor(rules, 1, options))
        : undefined
    },
  }
}

function* finalState(run: RealRun, spoiling: Spoiling): Generator<Proposal> {
  const values = { [spoiling.field!]: spoiling.change!.from }
  if (!extentOf(run, spoiling).isGiven(values)) return
  const applyTo = (evalCase: PlannedCase): PlannedCase =>
    withOnly({ ...evalCase, finalState: { values, places: {} } }, criterionFor(finalSessionState, 1))
  yield { home: 'case', addition: { final_session_state: values }, applyTo }
}

export function* proposalsFor(
  run: RealRun,
  spoiling: Spoiling,
  { root, incidental }: { root: Root; incidental: string[] },
): Generator<Proposal> {
  const { slip, tool, turn } = spoiling
  if (slip === 'wrong state') return yield* finalState(run, spoiling)
  if (tool !== undefined) yield* strictTrajectory(run.evalCase)
  function* ofRulesIn(home: Proposal['home'], index?: number): Generator<Proposal> {
    const extent = extentOf(run, spoiling, index)
    for (const written of tool === undefined
      ? answerRules(spoiling, extent)
      : callRules(spoiling, extent, incidental))
      yield ofRules(home, index === undefined ? written : { in_turn: { [index + 1]: written } }, root)
  }

  if (OF_ALL_CASES.includes(slip)) yield* ofRulesIn('config')
  // A simulated user need not take the same turns again.
  const isScripted = !run.evalCase.scenario
  if (!isScripted || run.transcript.turns.length === 1 || OF_ALL_TURNS.includes(slip))
    yield* ofRulesIn('case')
  if (isScripted) yield* ofRulesIn('case', turn)
}
