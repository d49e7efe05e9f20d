import type { Criterion, EvalCase, PlannedCase } from '../../core/plan.ts'
import { suggestion } from '../../core/spelling.ts'
import type { Config } from '../../formats/config.ts'
import { checkThreshold, criterionFor } from '../../formats/criteria.ts'
import { type GateSettings, gateSchema } from '../../formats/gate-settings.ts'
import type { JsonNode } from '../../formats/json-node.ts'
import { parseNode } from '../../formats/parse-node.ts'
import { finalSessionState } from '../../metrics/reference/final-state.ts'
import { builtInMetric, EFFICIENCY_METRICS } from '../../metrics/table.ts'
import { DEFAULT_TIMEOUT_SECONDS, type Options } from '../options.ts'

/** In one turn. Far above what a working agent needs, and far below what a loop costs before it times out. */
const DEFAULT_MAX_MODEL_CALLS = 200

const NO_SETTINGS = gateSchema.parse({})

/** A case's `gate` beats the options, which beat the config. */
export function planCase(
  evalCase: EvalCase,
  gate: JsonNode | undefined,
  config: Config,
  options: Options,
): PlannedCase {
  const listed = new Set(config.criteria.map(({ name }) => name))
  const candidates = [
    ...config.criteria,
    ...(evalCase.finalState && !listed.has(finalSessionState.name)
      ? [criterionFor(finalSessionState, 1)]
      : []),
    ...EFFICIENCY_METRICS.filter(({ name }) => !listed.has(name)).map((metric) => criterionFor(metric, null)),
  ]
  const shared = readGate(config.root.get('gate'), candidates)
  const own = readGate(gate, candidates)
  const thresholds = new Map(Object.entries({ ...shared.thresholds, ...own.thresholds }))
  const skips = new Map([...shared.skip, ...own.skip].map((skip) => [skip.metric, skip]))
  const { numRuns, ...repeats } = config.repeats

  return {
    ...evalCase,
    criteria: candidates
      .filter(({ name }) => !skips.has(name))
      .map((criterion) => ({
        ...criterion,
        threshold: thresholds.get(criterion.name) ?? criterion.threshold,
      })),
    skipped: candidates.flatMap(({ name }) => skips.get(name) ?? []),
    repeats: { ...repeats, runs: own.numRuns ?? options.numRuns ?? shared.numRuns ?? numRuns ?? 1 },
    simulator: config.simulator,
    timeoutSeconds: own.timeout ?? options.timeout ?? shared.timeout ?? DEFAULT_TIMEOUT_SECONDS,
    maxModelCalls: own.maxModelCalls ?? shared.maxModelCalls ?? DEFAULT_MAX_MODEL_CALLS,
  }
}

function readGate(node: JsonNode | undefined, criteria: Criterion[]): GateSettings {
  const settings = node && parseNode(node, gateSchema)
  if (!node || !settings) return NO_SETTINGS
  const names = [...new Set([...criteria.map(({ name }) => name), finalSessionState.name])]
  const checkName = (name: string, at: JsonNode): void => {
    if (!names.includes(name))
      at.error(`"${name}" is not among the config's criteria. ${suggestion(name, names)}`)
  }
  for (const [name, threshold] of Object.entries(settings.thresholds)) {
    const at = node.nearest('thresholds', name)
    const metric = builtInMetric(criteria.find((criterion) => criterion.name === name) ?? { name })
    checkName(name, at)
    if (metric) checkThreshold(at, threshold, metric)
  }
  settings.skip.forEach(({ metric }, index) => checkName(metric, node.nearest('skip', index, 'metric')))
  return settings
}
