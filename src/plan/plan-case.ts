import type { Criterion, EvalCase, PlannedCase } from '../core/plan.ts'
import type { Config } from '../formats/config.ts'
import { criterionFor } from '../formats/criteria.ts'
import type { JsonNode } from '../formats/json-node.ts'
import { DEFAULT_TIMEOUT_SECONDS, type Options } from '../options/options.ts'
import { builtInMetric, EFFICIENCY_METRICS } from '../score/metrics.ts'
import { finalSessionState } from '../score/reference/final-state.ts'
import { rules, rulesOptions } from '../score/rules/rules.ts'
import { type Gate, readGate } from './read-gate.ts'
import { planMocks } from './settings/mocks.ts'

/** In one turn. Far above what a working agent needs, and far below what a loop costs before it times out. */
const DEFAULT_MAX_MODEL_CALLS = 200

/** A config's gate may name large files, and serves every case. */
const sharedGates = new WeakMap<Config, Gate>()

/** A case's `gate` beats the options, which beat the config. */
export function planCase(
  evalCase: EvalCase,
  gate: JsonNode | undefined,
  config: Config,
  options: Options,
): PlannedCase {
  const shared = sharedGates.get(config) ?? readGate(config.root.get('gate'), config.criteria)
  sharedGates.set(config, shared)
  const own = readGate(gate, config.criteria)
  const candidates = criteriaOf(evalCase, config, own, shared)
  const skips = new Map([...shared.skip, ...own.skip].map((skip) => [skip.metric, skip]))
  const artifacts = [...shared.artifacts, ...own.artifacts]
  const { numRuns, ...repeats } = config.repeats

  return {
    ...evalCase,
    criteria: candidates
      .filter(({ name }) => !skips.has(name))
      .map((criterion) => adjust(criterion, own, shared)),
    skipped: candidates.flatMap(({ name }) => skips.get(name) ?? []),
    repeats: { ...repeats, runs: own.numRuns ?? options.numRuns ?? shared.numRuns ?? numRuns ?? 1 },
    simulator: config.simulator,
    timeoutSeconds: own.timeout ?? options.timeout ?? shared.timeout ?? DEFAULT_TIMEOUT_SECONDS,
    maxModelCalls: own.maxModelCalls ?? shared.maxModelCalls ?? DEFAULT_MAX_MODEL_CALLS,
    mocks: planMocks(evalCase.turns, own, shared),
    artifacts: artifacts.length > 0 ? Object.fromEntries(artifacts) : undefined,
    volatile: own.volatile ?? shared.volatile,
  }
}

/** The config's criteria, those that the case brings, and the efficiency metrics. */
function criteriaOf({ finalState }: EvalCase, config: Config, own: Gate, shared: Gate): Criterion[] {
  const ruled = rulesOptions(shared.node?.get('rules'), own.node?.get('rules'))
  const brought = [
    ...(ruled ? [criterionFor(rules, 1, ruled)] : []),
    ...(finalState ? [criterionFor(finalSessionState, 1)] : []),
  ]
  const isListed = ({ name }: { name: string }): boolean =>
    config.criteria.some((listed) => listed.name === name)
  for (const { name } of brought.filter(isListed)) {
    config.root
      .nearest('criteria', name)
      .error(`A custom metric cannot be named "${name}" here, as it would hide that check. Rename it.`)
  }
  const costs = EFFICIENCY_METRICS.filter((metric) => !isListed(metric)).map((metric) =>
    criterionFor(metric, null),
  )
  return [...config.criteria, ...brought, ...costs]
}

function adjust(criterion: Criterion, own: Gate, shared: Gate): Criterion {
  const { name, options } = criterion
  const setFor = <T>(values: T | Record<string, T>): T | undefined =>
    typeof values === 'object' ? new Map(Object.entries(values as Record<string, T>)).get(name) : values
  const trajectory = (own.trajectory ?? shared.trajectory) && { ...shared.trajectory, ...own.trajectory }
  const metric = builtInMetric(criterion)
  return {
    ...criterion,
    threshold: setFor<number>(own.thresholds) ?? setFor<number>(shared.thresholds) ?? criterion.threshold,
    options: metric?.takesTrajectorySettings && trajectory ? { ...(options as object), trajectory } : options,
    nestedCalls:
      setFor<boolean>(own.nestedCalls) ?? setFor<boolean>(shared.nestedCalls) ?? criterion.nestedCalls,
    textOnly: [...own.textOnly, ...shared.textOnly].includes(name) || metric?.textOnly?.(options) === true,
  }
}
