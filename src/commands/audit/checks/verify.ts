// Plans the amended files as the gate would, and scores the real runs and the missed spoilings by that plan.
import { caseKey } from '../../../core/case-ref.ts'
import type { Criterion, PlannedCase } from '../../../core/plan.ts'
import { isError, type Problem } from '../../../core/problem.ts'
import { blocks } from '../../../core/score.ts'
import { groupBy } from '../../../lib/group-by.ts'
import { dilutionByRules } from '../../../review/weakening/dilution.ts'
import { isCallRule, type Rule } from '../../../score/rules/rule.ts'
import { rulesSetting } from '../../../plan/settings/rules.ts'
import type { Spoiling } from '../../../spoil/spoiling.ts'
import { canonicalText } from '../../../text/canonical-text.ts'
import type { SavedPlan } from '../../saved/plan-saved.ts'
import { type TrialScorer, metricsByCost } from '../trials/trial-scorer.ts'
import type { Specimen } from '../trials/specimens.ts'
import { isFairTo, type Trial, verdictOn, withRules } from '../trials/trials.ts'

/** No check is worth a real run that newly blocks, a rule that gets weaker, or a judge that was not planned. */
async function harms(amended: PlannedCase, specimen: Specimen, scorer: TrialScorer): Promise<boolean> {
  const { evalCase } = specimen
  const [was, is] = [metricsByCost(evalCase), metricsByCost(amended)]
  if (is.judged.length > was.judged.length) return true
  if (
    [...rulesSetting.loosenings(evalCase, amended, () => false), ...dilutionByRules(evalCase, amended)]
      .length > 0
  )
    return true
  for (const run of specimen.realRuns()) {
    const now = await scorer.score(amended, is.builtIn, run)
    const blocking = Object.keys(now).filter((name) => blocks(now[name]!))
    const before = await scorer.score(
      evalCase,
      was.builtIn.filter(({ name }) => blocking.includes(name)),
      run,
    )
    if (blocking.some((name) => !before[name] || !blocks(before[name]))) return true
  }
  return false
}

/** The others have passed the spoilings already. */
function changedIn(amended: PlannedCase, evalCase: PlannedCase): Criterion[] {
  const textOf = ({ finalState }: PlannedCase, criterion: Criterion): string =>
    canonicalText([criterion, finalState])
  const earlier = evalCase.criteria.map((criterion) => textOf(evalCase, criterion))
  return metricsByCost(amended).builtIn.filter((criterion) => !earlier.includes(textOf(amended, criterion)))
}

/** A case may gain dozens of rules. One that is broken fails them all, so only those on what was spoiled are tried. */
function concerns(spoiling: Spoiling, rule: Rule): boolean {
  const { turn, tool, otherTool } = spoiling
  if ((rule.turn ?? turn) !== turn || isCallRule(rule) !== (tool !== undefined)) return false
  return !('tool' in rule) || ([tool, otherTool].includes(rule.tool) && isFairTo(spoiling, rule))
}

export async function verify(
  amendedFiles: Map<string, string>,
  specimens: Specimen[],
  missed: Trial[],
  planned: SavedPlan,
  scorer: TrialScorer,
): Promise<{ closed: Set<Trial>; harmed: Set<Specimen> }> {
  const [closed, harmed] = [new Set<Trial>(), new Set<Specimen>()]
  if (amendedFiles.size === 0) return { closed, harmed }
  const problems: Problem[] = []
  const amended = new Map(
    planned.planWith(amendedFiles, problems).map((evalCase) => [caseKey(evalCase), evalCase]),
  )
  const refused = new Set(problems.filter(isError).map(({ place }) => place?.file))

  const missedIn = new Map(
    groupBy(missed, ({ specimen }) => caseKey(specimen.evalCase)).map((some) => [some[0].specimen, some]),
  )

  await scorer.each(specimens, async (specimen) => {
    const evalCase = amended.get(caseKey(specimen.evalCase))
    if (!evalCase || refused.has(evalCase.set.file) || (await harms(evalCase, specimen, scorer)))
      return void harmed.add(specimen)
    const changed = changedIn(evalCase, specimen.evalCase)
    for (const trial of missedIn.get(specimen) ?? []) {
      const scores = await scorer.score(
        evalCase,
        withRules(changed, (rule) => concerns(trial.spoiling, rule)),
        trial.spoiling.spoil(),
      )
      if (verdictOn(evalCase, scores).outcome === 'caught') closed.add(trial)
    }
  })
  return { closed, harmed }
}
