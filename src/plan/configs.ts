import { dirname } from 'node:path'
import { simulatorConfigSchema } from '../converse/users/simulator-config.ts'
import { collectProblems, isError, type Problem } from '../core/problem.ts'
import { type Config, type ConfigSchemas, readConfig } from '../formats/config.ts'
import { parseJsonFile } from '../formats/json-file.ts'
import type { JsonNode } from '../formats/json-node.ts'
import type { Root } from '../lib/root.ts'
import { METRICS } from '../score/metrics.ts'
import { multiRunConfigSchema } from '../verdict/multi-run-config.ts'
import { configFileFor, passedOver } from './choose-config.ts'
import { readPlanFile } from './read-file.ts'
import { type Gate, readGate } from './settings/settings.ts'
import type { PlanSetup } from './setup.ts'

export const CONFIG_SCHEMAS: ConfigSchemas = {
  metrics: METRICS.filter(({ unlisted }) => !unlisted),
  simulator: simulatorConfigSchema,
  multiRun: multiRunConfigSchema,
}

/** A config whose `gate` has been read. That may name large files, and serves every case. */
export interface GatedConfig extends Config {
  gate: Gate
}

const DEFAULT_CRITERIA = '{"tool_trajectory_avg_score": 1.0, "response_match_score": 0.8}'

/** `searchPath` is where the config's functions are looked for. */
export function readGatedConfig(json: JsonNode, searchPath: string[]): GatedConfig {
  const config = readConfig(json, CONFIG_SCHEMAS, searchPath)
  return { ...config, gate: readGate(json.get('gate'), config.criteria) }
}

/**
 * The config for the eval sets in `folder`: the one named, else the one beside them, else ADK's defaults. One that
 * has errors is undefined, since planning with half a config would only add errors that follow from the first.
 */
export function configFor(
  folder: string,
  { root, agentFolder, options, amendedFiles }: PlanSetup,
  problems: Problem[],
): GatedConfig | undefined {
  const earlier = problems.length
  const config = collectProblems(problems, () => {
    const file = configFileFor(root, folder, options.config)
    const searchPath = [
      ...new Set([file ? dirname(file) : folder, folder, agentFolder, dirname(agentFolder), root.path]),
    ]
    problems.push(...passedOver(root, folder, file))
    if (!file) return defaultConfig(root, folder, searchPath, problems)
    return readGatedConfig(readPlanFile(root, file, problems, amendedFiles), searchPath)
  })
  return problems.slice(earlier).some(isError) ? undefined : config
}

function defaultConfig(root: Root, folder: string, searchPath: string[], problems: Problem[]): GatedConfig {
  problems.push({
    severity: 'notice',
    message: `No config is named and ${root.show(folder)} has no test_config.json, so ADK's default criteria apply: ${DEFAULT_CRITERIA}.`,
  })
  const config = readGatedConfig(
    parseJsonFile(`{"criteria": ${DEFAULT_CRITERIA}}`, { root, file: '', path: '', problems }),
    searchPath,
  )
  return { ...config, criteria: config.criteria.map((criterion) => ({ ...criterion, place: undefined })) }
}
