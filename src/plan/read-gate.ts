import type { Part } from '../core/content.ts'
import type { Criterion } from '../core/plan.ts'
import { checkThreshold } from '../formats/criteria.ts'
import { gateSchema, type GateSettings } from '../formats/gate-settings.ts'
import type { JsonNode } from '../formats/json-node.ts'
import { parseNode } from '../formats/parse-node.ts'
import { suggestion } from '../lib/spelling.ts'
import { builtInMetric, CASE_METRICS, EFFICIENCY_METRICS } from '../score/metrics.ts'
import { type TrajectorySettings, trajectorySettingsSchema } from '../score/reference/trajectory-settings.ts'
import { toArtifacts } from './settings/artifacts.ts'

export interface Gate extends Omit<GateSettings, 'trajectory' | 'artifacts'> {
  node?: JsonNode
  trajectory?: TrajectorySettings
  artifacts: [string, Part][]
}

const NO_GATE: Gate = { ...gateSchema.parse({}), trajectory: undefined, artifacts: [] }

/** Reads the `gate` of a config or a case, and checks the metrics that it names against the config's. */
export function readGate(node: JsonNode | undefined, criteria: Criterion[]): Gate {
  const settings = node && parseNode(node, gateSchema)
  if (!node || !settings) return NO_GATE

  const names = [...new Set([...criteria, ...CASE_METRICS, ...EFFICIENCY_METRICS].map(({ name }) => name))]
  const checkName = (name: string, ...path: PropertyKey[]): void => {
    if (!names.includes(name))
      node.nearest(...path).error(`"${name}" is not among the config's criteria. ${suggestion(name, names)}`)
  }
  for (const [name, threshold] of Object.entries(settings.thresholds)) {
    const metric = builtInMetric(criteria.find((criterion) => criterion.name === name) ?? { name })
    checkName(name, 'thresholds', name)
    if (metric) checkThreshold(node.nearest('thresholds', name), threshold, metric)
  }
  settings.skip.forEach(({ metric }, index) => checkName(metric, 'skip', index, 'metric'))
  settings.textOnly.forEach((name, index) => checkName(name, 'textOnly', index))
  for (const name of Object.keys(settings.nestedCalls)) checkName(name, 'nestedCalls', name)

  const trajectory = node.get('trajectory')
  return {
    ...settings,
    node,
    trajectory: trajectory && parseNode(trajectory, trajectorySettingsSchema),
    artifacts: toArtifacts(settings.artifacts, node.nearest('artifacts')),
  }
}
