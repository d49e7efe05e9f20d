// Plans the amended files as the gate would, and scores the real runs and the missed spoilings by that plan.
import { caseKey } from '../../../core/case-ref.ts'
import type { PlannedCase } from '../../../core/plan.ts'
import { isError, type Problem } from '../../../core/problem.ts'
import { blocks } from '../../../core/score.ts'
import { ruleLoosenings } from '../../../score/rules/strictness/rule-loosenings.ts'
import { rulesOf } from '../../../score/rules/rules.ts'
import type { SavedPlan } from '../../score/plan-saved.ts'
import { type Examiner, metricsByCost } from '../trials/examiner.ts'
import type { Specimen } from '../trials/specimens.ts'
import { type Trial, verdictOn } from '../trials/trials.ts'

/** No check is worth a real run that newly blocks, a rule that gets weaker, or a judge that was not planned. */
async function harms(amended: PlannedCase, specimen: Specimen, examiner: Examiner): Promise<boolean> {
  const { evalCase } = specimen
  const [was, is] = [metricsByCost(evalCase), metricsByCost(amended)]
  if (is.judged.length > was.judged.length) return true
  if (rulesOf(evalCase).some((rule) => ruleLoosenings(rule, rulesOf(amended)).length > 0)) return true
  for (const run of specimen.realRuns()) {
    const now = await examiner.score(amended, is.builtIn, run)
    const blocking = Object.keys(now).filter((name) => blocks(now[name]!))
    const before = await examiner.score(
      evalCase,
      was.builtIn.filter(({ name }) => blocking.includes(name)),
      run,
    )
    if (blocking.some((name) => !before[name] || !blocks(before[name]))) return true
  }
  return false
}

export async function verify(
  drafts: Map<string, string>,
  specimens: Specimen[],
  missed: Trial[],
  planned: SavedPlan,
  examiner: Examiner,
): Promise<{ closed: Set<Trial>; harmed: Set<Specimen> }> {
  const [closed, harmed] = [new Set<Trial>(), new Set<Specimen>()]
  if (drafts.size === 0) return { closed, harmed }
  const problems: Problem[] = []
  const amended = new Map(planned.planWith(drafts, problems).map((evalCase) => [caseKey(evalCase), evalCase]))
  const refused = new Set(problems.filter(isError).map(({ place }) => place?.file))

  await examiner.each(specimens, async (specimen) => {
    const evalCase = amended.get(caseKey(specimen.evalCase))
    if (!evalCase || refused.has(evalCase.set.file) || (await harms(evalCase, specimen, examiner)))
      harmed.add(specimen)
  })
  await examiner.each(
    missed.filter(({ specimen }) => !harmed.has(specimen)),
    async (trial) => {
      const evalCase = amended.get(caseKey(trial.specimen.evalCase))!
      const scores = await examiner.score(evalCase, metricsByCost(evalCase).builtIn, trial.spoiling.spoil())
      if (verdictOn(evalCase, scores).outcome === 'caught') closed.add(trial)
    },
  )
  return { closed, harmed }
}
