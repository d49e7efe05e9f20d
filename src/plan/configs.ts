import { dirname, resolve } from 'node:path'
import { simulatorConfigSchema } from '../converse/users/simulator-config.ts'
import type { Problem } from '../core/problem.ts'
import { type Config, type ConfigSchemas, readConfig } from '../formats/config.ts'
import { gateSchema } from '../formats/gate-settings.ts'
import { parseJsonFile, readJsonFile } from '../formats/json-file.ts'
import { shownPath } from '../lib/paths.ts'
import { CONFIGURABLE_METRICS } from '../score/metrics.ts'
import { trajectorySettingsSchema } from '../score/reference/trajectory-settings.ts'
import { rulesSchema } from '../score/rules/read-rules.ts'
import { multiRunConfigSchema } from '../verdict/multi-run-config.ts'
import { configFileFor, passedOver } from './choose-config.ts'

export const CONFIG_SCHEMAS: ConfigSchemas = {
  metrics: CONFIGURABLE_METRICS,
  simulator: simulatorConfigSchema,
  multiRun: multiRunConfigSchema,
}

/** `gate` with the parts that belong to metrics. Planning a case parses those one by one. */
export const wholeGateSchema = gateSchema.extend({
  rules: rulesSchema.optional(),
  trajectory: trajectorySettingsSchema.optional(),
})

const DEFAULT_CRITERIA = '{"tool_trajectory_avg_score": 1.0, "response_match_score": 0.8}'

/** The config for the eval sets in `folder`: the one named, else the one beside them, else ADK's defaults. */
export function configFor(
  folder: string,
  named: string | undefined,
  agentFolder: string,
  problems: Problem[],
): Config {
  const file = configFileFor(folder, named)
  if (!file) return defaultConfig(folder, problems)
  problems.push(...passedOver(folder, file))
  const searchPath = [dirname(file), folder, agentFolder, dirname(resolve(agentFolder)), '.'].map((one) =>
    resolve(one),
  )
  return readConfig(readJsonFile(file, problems), CONFIG_SCHEMAS, [...new Set(searchPath)])
}

function defaultConfig(folder: string, problems: Problem[]): Config {
  problems.push({
    severity: 'notice',
    message: `No config is named and ${shownPath(folder)} has no test_config.json, so ADK's default criteria apply: ${DEFAULT_CRITERIA}.`,
  })
  const config = readConfig(
    parseJsonFile(`{"criteria": ${DEFAULT_CRITERIA}}`, '', problems),
    CONFIG_SCHEMAS,
    [],
  )
  return { ...config, criteria: config.criteria.map((criterion) => ({ ...criterion, place: undefined })) }
}
