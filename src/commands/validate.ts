// `validate`: the planning stage alone, file by file.
import { basename, dirname } from 'node:path'
import { PERSONAS } from '../converse/users/personas.ts'
import { collectProblems, isError, type Problem, problemSchema, tidyProblems } from '../core/problem.ts'
import { secretsAround } from '../engine/secret-sources.ts'
import { readCalibrations } from '../formats/calibration.ts'
import { readEvalSet } from '../formats/eval-sets/eval-set.ts'
import { CALIBRATION, CONFIG, kindOf, LABELS, TRACK_RECORD } from '../formats/file-kind.ts'
import { readLabels } from '../formats/labels/read-labels.ts'
import type { JsonNode } from '../formats/json-node.ts'
import { readTrackRecord } from '../formats/track-record.ts'
import type { Root } from '../lib/root.ts'
import { checkCases } from '../plan/check-case.ts'
import { missingFunctionFiles, unreadFields } from '../plan/check-own-fields.ts'
import { configBeside } from '../plan/choose-config.ts'
import { type GatedConfig, readGatedConfig } from '../plan/configs.ts'
import { findFiles, misnamedEvalSets } from '../plan/find-eval-sets.ts'
import { planCase } from '../plan/plan-case.ts'
import { readPlanFile } from '../plan/read-file.ts'
import { readGate } from '../plan/settings/settings.ts'
import { Mask } from '../secrets/mask.ts'

export interface FileReport {
  file: string
  kind: string
  /** The counts are 0 for a config. */
  cases: number
  turns: number
  toolCalls: number
  problems: Problem[]
}

/**
 * Checks files as `eval` would before it starts, and runs none of the user's code. The config that applies to
 * an eval set is checked with it, and is reported after the files that were named.
 */
export async function validate(root: Root, paths: string[], namedConfig?: string): Promise<FileReport[]> {
  const validation = new Validation(root)
  const files = new Set(paths.flatMap((path) => findFiles(root, path)))
  for (const file of files) validation.reportOn(file)
  if (namedConfig) validation.config(namedConfig)
  for (const file of files) await validation.check(file, namedConfig ?? configBeside(dirname(file)))
  for (const problem of misnamedEvalSets(root, paths, [...files]))
    validation.reportOn(problem.place?.file ?? '.').problems.push(problem)
  // A problem may quote a value from the file.
  const mask = new Mask(secretsAround(root, root.path, process.env))
  return validation
    .reports()
    .map((report) => ({ ...report, problems: mask.freeTextIn(problemSchema.array(), report.problems) }))
}

class Validation {
  readonly #root: Root
  readonly #reports = new Map<string, FileReport>()
  readonly #configs = new Map<string, GatedConfig | undefined>()

  constructor(root: Root) {
    this.#root = root
  }

  reportOn(path: string): FileReport {
    const file = this.#root.show(path)
    const report = this.#reports.get(file) ?? {
      file,
      kind: 'unknown',
      cases: 0,
      turns: 0,
      toolCalls: 0,
      problems: [],
    }
    this.#reports.set(file, report)
    return report
  }

  reports(): FileReport[] {
    return [...this.#reports.values()].map((report) => ({
      ...report,
      problems: tidyProblems(report.problems),
    }))
  }

  async check(path: string, configPath: string | undefined): Promise<void> {
    const report = this.reportOn(path)
    const checkLabels = (): void => {
      report.kind = 'labels'
      readLabels(this.#root, [path], report.problems)
    }
    if (/\.csv$/i.test(path)) return checkLabels()
    const json = collectProblems(report.problems, () => readPlanFile(this.#root, path, report.problems))
    if (!json) return
    if (isConfig(json, path)) return void this.config(path)
    if (kindOf(json) === TRACK_RECORD) {
      report.kind = 'track record'
      return void collectProblems(report.problems, () => readTrackRecord(this.#root, path))
    }
    if (kindOf(json) === CALIBRATION) {
      report.kind = 'calibration'
      return void collectProblems(report.problems, () => readCalibrations(this.#root, path))
    }
    if (kindOf(json) === LABELS) return checkLabels()
    const set = collectProblems(report.problems, () => readEvalSet(json, PERSONAS, report.problems))
    if (!set) return
    const turns = set.cases.flatMap((evalCase) => evalCase.turns)
    const toolCalls = turns.flatMap(({ calls }) => calls).length
    Object.assign(report, { kind: set.kind, cases: set.cases.length, turns: turns.length, toolCalls })

    const config = configPath && set.cases.length > 0 ? this.config(configPath) : undefined
    for (const { gate, ...evalCase } of set.cases) {
      if (!config) {
        readGate(gate, undefined, evalCase)
        if (!configPath) report.problems.push(...unreadFields(evalCase))
        continue
      }
      const planned = planCase({ ...evalCase, set }, gate, config, {})
      for (const problem of await checkCases([planned])) {
        this.reportOn(problem.place?.file ?? configPath ?? path).problems.push(problem)
      }
    }
  }

  /** Undefined if it has errors. */
  config(path: string): GatedConfig | undefined {
    const report = this.reportOn(path)
    if (this.#configs.has(report.file)) return this.#configs.get(report.file)
    const config = collectProblems(report.problems, () =>
      readGatedConfig(readPlanFile(this.#root, path, report.problems), [this.#root.resolve(dirname(path))]),
    )
    if (config) report.kind = 'config'
    report.problems.push(...missingFunctionFiles(config?.criteria ?? []))
    this.#configs.set(report.file, report.problems.some(isError) ? undefined : config)
    return this.#configs.get(report.file)
  }
}

/** The name decides only where the content says nothing, as with a config that has no criteria. */
const isConfig = (json: JsonNode, path: string): boolean =>
  kindOf(json) ? kindOf(json) === CONFIG : /config/i.test(basename(path))
