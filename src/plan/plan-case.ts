import type { Criterion, EvalCase, PlannedCase } from '../core/plan.ts'
import { criterionFor, hiddenByCustomMetric } from '../formats/criteria.ts'
import type { JsonNode } from '../formats/json-node.ts'
import { shortDigestOf } from '../lib/digest.ts'
import { parseJson } from '../lib/json.ts'
import type { Options } from '../options/options.ts'
import { METRICS } from '../score/metrics.ts'
import { canonicalText } from '../text/canonical-text.ts'
import type { GatedConfig } from './configs.ts'
import { ALL_SETTINGS, readGate, type SettingField } from './settings/settings.ts'

/** A case together with its config, the options and both `gate`s. */
export function planCase(
  evalCase: EvalCase,
  ownGate: JsonNode | undefined,
  config: GatedConfig,
  options: Options,
): PlannedCase {
  const own = readGate(ownGate, config.criteria, evalCase)
  const criteria = [...config.criteria, ...defaultCriteria(evalCase, config)]
  const draft = { ...evalCase, criteria, skipped: [], simulator: config.simulator }
  const inputs = inputsOf(evalCase, config)
  const inputsDigest = (): string => shortDigestOf(canonicalText(inputs))
  for (const [key, setting] of ALL_SETTINGS) {
    const written = { own: own.get(key), shared: config.gate.get(key) }
    const planned = setting.plan({ ...written, draft, config, options, inputsDigest })
    Object.assign(draft, planned)
    if (setting.shapesConversation) Object.assign(inputs, planned)
  }
  const settled = draft as typeof draft & Pick<PlannedCase, SettingField>
  return { ...settled, inputsDigest: inputsDigest() }
}

const inputsOf = ({ turns, scenario, session }: EvalCase, { simulator }: GatedConfig): object => ({
  said: turns.map(({ invocation }) => invocation.userContent),
  scenario,
  simulator: scenario && simulator,
  session: { ...session, stateJson: parseJson(session.stateJson) },
})

/** The metrics that the case gets although its config does not name them. */
function defaultCriteria(evalCase: EvalCase, { criteria, json }: GatedConfig): Criterion[] {
  return METRICS.flatMap((metric) => {
    const { name, byDefault, unlisted } = metric
    if (!byDefault?.appliesTo(evalCase)) return []
    if (!criteria.some((listed) => listed.name === name)) return criterionFor(metric, byDefault.threshold)
    if (unlisted) json.nearest('criteria', name).error(hiddenByCustomMetric(name))
    return []
  })
}
