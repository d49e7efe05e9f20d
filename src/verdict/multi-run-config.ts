import * as z from 'zod'
import type { CrossRunRule } from '../core/plan.ts'
import { BUILT_IN_METHODS, DEFAULT_METHOD } from './methods.ts'

const ruleObject = z.strictObject({
  method: z.string(),
  threshold: z.number().min(0).max(1).optional(),
  k: z.int().min(1).optional(),
})

const metricRule = z.union([z.string(), ruleObject])

const fields = z.strictObject({
  numRuns: z.int().min(1).optional(),
  maxCrashedRuns: z.int().min(0).default(0),
  crossRunScoring: metricRule.default(DEFAULT_METHOD),
  crossRunScoringByMetric: z.record(z.string(), metricRule).default({}),
  crossRunCriteria: z.array(ruleObject).default([]),
  customMethods: z
    .record(
      z.string(),
      z.strictObject({ codeConfig: z.strictObject({ name: z.string() }), usesScores: z.boolean() }),
    )
    .default({}),
})

type WrittenRule = z.infer<typeof metricRule>
type Methods = Map<string, { usesScores: boolean; takesK?: boolean }>

const toRule = (written: WrittenRule): CrossRunRule =>
  typeof written === 'string' ? { method: written } : written

function mistakeIn(written: WrittenRule, methods: Methods, scope: 'metric' | 'case'): string | undefined {
  const { method, threshold, k } = toRule(written)
  const traits = methods.get(method)
  if (!traits) {
    return `There is no method "${method}". Use one of ${[...methods.keys()].join(', ')}, or add it to custom_methods.`
  }
  if (traits.usesScores) {
    if (typeof written === 'string') return undefined
    return `${method} combines scores, which answer to the metric's own threshold. Give just its name, in cross_run_scoring or cross_run_scoring_by_metric.`
  }
  if (traits.takesK) {
    if (scope === 'metric')
      return `${method} counts whole runs, not one metric's. Move it to cross_run_criteria.`
    return k === undefined ? `${method} has no k. Add how many runs it draws, as in "k": 2.` : undefined
  }
  if (k !== undefined) return `${method} takes no k. Remove it, or use pass_at_k or pass_hat_k.`
  if (threshold !== undefined) return undefined
  return `${method} counts the runs that pass, and has no threshold. Write {"method": "${method}", "threshold": 0.8}, with the share you need.`
}

function checkMethods(config: z.infer<typeof fields>, context: z.RefinementCtx): void {
  const report = (path: PropertyKey[], message: string | undefined): void => {
    if (message) context.addIssue({ code: 'custom', path, message })
  }
  const methods: Methods = new Map(Object.entries(BUILT_IN_METHODS))
  for (const [name, method] of Object.entries(config.customMethods)) {
    if (methods.has(name)) report(['customMethods', name], `${name} is a built-in method. Rename yours.`)
    else methods.set(name, method)
  }
  report(['crossRunScoring'], mistakeIn(config.crossRunScoring, methods, 'metric'))
  for (const [metric, rule] of Object.entries(config.crossRunScoringByMetric)) {
    report(['crossRunScoringByMetric', metric], mistakeIn(rule, methods, 'metric'))
  }
  for (const [index, rule] of config.crossRunCriteria.entries()) {
    report(['crossRunCriteria', index], mistakeIn(rule, methods, 'case'))
  }
}

/** ADK's `multi_run_config`. What depends on the rest of the config, such as `k` against the runs, is the planner's. */
export const multiRunConfigSchema = fields
  .superRefine(checkMethods)
  .transform(({ crossRunScoring, crossRunScoringByMetric, crossRunCriteria, ...rest }) => ({
    ...rest,
    scoring: toRule(crossRunScoring),
    scoringByMetric: Object.fromEntries(
      Object.entries(crossRunScoringByMetric).map(([metric, rule]) => [metric, toRule(rule)]),
    ),
    criteria: crossRunCriteria,
  }))
