import { changesBetween, describe, fromTo, same, show, type Sign } from '../../core/changes.ts'
import type { CrossRunRule, PlannedCase, RepeatPolicy } from '../../core/plan.ts'

const tolerance = (message: string): Sign => ({ kind: 'new tolerance', message })

const ruleText = ({ method, k }: CrossRunRule): string => (k === undefined ? method : `${method} (k = ${k})`)

function* ruleSigns(subject: string, before: CrossRunRule, after: CrossRunRule): Generator<Sign> {
  if (ruleText(before) !== ruleText(after)) {
    yield tolerance(`${subject} changed ${fromTo(ruleText(before), ruleText(after))}.`)
  } else if ((after.threshold ?? -1) < (before.threshold ?? -1)) {
    const message = `${subject}: the threshold fell ${fromTo(before.threshold, after.threshold)}.`
    yield { kind: 'lowered threshold', message }
  }
}

function* repeatSigns(before: RepeatPolicy, after: RepeatPolicy): Generator<Sign> {
  if (after.runs < before.runs) yield tolerance(`num_runs fell ${fromTo(before.runs, after.runs)}.`)
  yield* ruleSigns('cross_run_scoring', before.scoring, after.scoring)
  for (const metric of Object.keys({ ...before.scoringByMetric, ...after.scoringByMetric })) {
    const [was, is] = [before, after].map((policy) => policy.scoringByMetric[metric] ?? policy.scoring)
    yield* ruleSigns(`The cross-run scoring of ${metric}`, was!, is!)
  }
  for (const was of before.criteria.filter(({ threshold }) => threshold !== undefined)) {
    const subject = `${ruleText(was)} in cross_run_criteria`
    const is = after.criteria.find((rule) => ruleText(rule) === ruleText(was))
    if (is) yield* ruleSigns(subject, was, is)
    else yield { kind: 'removed metric', message: `${subject} no longer blocks.` }
  }
  for (const [name, was] of Object.entries(before.customMethods)) {
    const is = after.customMethods[name]
    if (!is || same(was, is)) continue
    yield {
      kind: 'edited metric code',
      message: `The method ${name} is now ${show(is)}.`,
      place: is.code.place,
    }
  }
}

const limitsOf = ({ repeats, timeoutSeconds, maxModelCalls }: PlannedCase): Record<string, number> => ({
  max_crashed_runs: repeats.maxCrashedRuns,
  timeout: timeoutSeconds,
  max_model_calls: maxModelCalls,
})

/** Fields that are compared with more understanding, or that decide nothing. */
const COMPARED_ELSEWHERE: (keyof PlannedCase)[] = [
  'set',
  'id',
  'turns',
  'scenario',
  'session',
  'rubrics',
  'finalState',
  'criteria',
  'skipped',
  'repeats',
  'simulator',
  'timeoutSeconds',
  'maxModelCalls',
]

/** Any field that a plan may gain is compared too, so that a new setting cannot be changed unseen. */
const otherSettingsOf = (evalCase: PlannedCase): object => ({
  ...Object.fromEntries(
    Object.entries(evalCase).filter(([key]) => !COMPARED_ELSEWHERE.includes(key as keyof PlannedCase)),
  ),
  userSimulatorConfig: evalCase.scenario && evalCase.simulator,
})

/** How a case is run and how its runs are combined. */
export function* settingSigns(before: PlannedCase, after: PlannedCase): Generator<Sign> {
  const limits = limitsOf(after)
  for (const [name, was] of Object.entries(limitsOf(before))) {
    if (limits[name]! > was) yield tolerance(`${name} rose ${fromTo(was, limits[name])}.`)
  }
  yield* repeatSigns(before.repeats, after.repeats)
  for (const change of changesBetween(otherSettingsOf(before), otherSettingsOf(after))) {
    yield { kind: 'changed setting', message: describe(change) }
  }
}
