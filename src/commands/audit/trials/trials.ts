// Each spoiling of each conversation, and what the metrics make of it.
import type { Fault } from '../../../core/fault.ts'
import type { Criterion, PlannedCase } from '../../../core/plan.ts'
import { InputError } from '../../../core/problem.ts'
import type { Rule } from '../../../score/rules/rule.ts'
import { rules, type RulesOptions } from '../../../score/rules/rules.ts'
import { Repertoire } from '../../../spoil/repertoire.ts'
import { spoilingsOf } from '../../../spoil/spoil.ts'
import type { Spoiling } from '../../../spoil/spoiling.ts'
import { combiningOf, guardingOfMetric } from '../../../verdict/track-record/against-record.ts'
import {
  awaitsJudge,
  type TrialScorer,
  faultAmong,
  metricsByCost,
  type ScoresByMetric,
} from './trial-scorer.ts'
import type { Specimen } from './specimens.ts'

export interface Trial {
  specimen: Specimen
  spoiling: Spoiling
  /** `unjudged`: only a judge could still catch it, and none has been asked. */
  outcome: 'caught' | 'missed' | 'unscored' | 'unjudged'
  /** Why a metric could not score it. */
  fault?: Fault
  /** For each metric that gave it a verdict, whether that caught it. */
  verdicts: Record<string, boolean>
}

/** A poor track record, or a rule that asks for no passing run, excuses a metric that fails every time. */
const catches = (evalCase: PlannedCase, scores: ScoresByMetric, metric: string): boolean =>
  scores[metric]?.status === 'FAILED' &&
  guardingOfMetric(evalCase, metric) !== 'with the suite' &&
  combiningOf(evalCase, metric).rule.threshold !== 0

/** The criteria with only those of their rules that are `kept`. */
export const withRules = (criteria: Criterion[], kept: (rule: Rule) => boolean): Criterion[] =>
  criteria.flatMap((criterion) => {
    if (criterion.name !== rules.name) return criterion
    const left = (criterion.options as RulesOptions).rules.filter(kept)
    return left.length > 0 ? { ...criterion, options: { rules: left } } : []
  })

/** A real call of the tool might well fit a schema that a made-up one breaks. */
export const isFairTo = ({ madeUpTool }: Spoiling, rule: Rule): boolean =>
  !('schema' in rule && 'tool' in rule && rule.tool === madeUpTool)

/** `earlier` is what other metrics made of the same spoiling. */
export function verdictOn(
  evalCase: PlannedCase,
  scores: ScoresByMetric,
  earlier?: Trial,
): Pick<Trial, 'outcome' | 'fault' | 'verdicts'> {
  const scored = Object.keys(scores).filter((name) => scores[name]!.status !== 'NOT_EVALUATED')
  const verdicts = {
    ...earlier?.verdicts,
    ...Object.fromEntries(scored.map((name) => [name, catches(evalCase, scores, name)])),
  }
  if (Object.values(verdicts).includes(true)) return { outcome: 'caught', verdicts }
  const fault = faultAmong(Object.values(scores)) ?? earlier?.fault
  if (Object.values(scores).some(awaitsJudge)) return { outcome: 'unjudged', fault, verdicts }
  return { outcome: fault ? 'unscored' : 'missed', fault, verdicts }
}

export async function tryWithoutJudges(
  specimens: Specimen[],
  scorer: TrialScorer,
): Promise<{ trials: Trial[]; allowed: number }> {
  const repertoire = await Repertoire.of(specimens, scorer.inventory)
  const provenMetrics = new Set<string>()
  let allowed = 0

  async function attempt(specimen: Specimen, spoiling: Spoiling): Promise<Trial> {
    const { builtIn, custom, judged } = metricsByCost(specimen.evalCase)
    const spoiled = spoiling.spoil()
    const scores: ScoresByMetric = {}
    const isCaught = (): boolean =>
      Object.keys(scores).some((name) => catches(specimen.evalCase, scores, name))
    const ask = async (criteria: Criterion[]): Promise<void> =>
      void Object.assign(scores, await scorer.score(specimen.evalCase, criteria, spoiled))

    await ask(withRules(builtIn, (rule) => isFairTo(spoiling, rule)))
    // A custom metric is slower. It sees what is caught anyway only until it has shown that it can catch something.
    await ask(isCaught() ? custom.filter(({ name }) => !provenMetrics.has(name)) : custom)
    if (!isCaught()) await ask(judged)
    for (const { name } of custom) if (catches(specimen.evalCase, scores, name)) provenMetrics.add(name)
    return { specimen, spoiling, ...verdictOn(specimen.evalCase, scores) }
  }

  const trials = await scorer.each(specimens, async (specimen) => {
    const made = spoilingsOf(specimen, repertoire)
    allowed += made.allowed
    const tried: Trial[] = []
    for (const spoiling of made.spoilings) tried.push(await attempt(specimen, spoiling))
    return tried
  })
  if (trials.some(({ length }) => length > 0)) return { trials: trials.flat(), allowed }
  throw InputError.of('The passing conversations hold no answer, call or state that could be spoiled.')
}
