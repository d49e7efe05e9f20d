import { basename, dirname, resolve } from 'node:path'
import { PERSONAS } from '../converse/users/personas.ts'
import type { EvalCase } from '../core/plan.ts'
import { collectProblems, isError, type Problem, tidyProblems } from '../core/problem.ts'
import { type Config, readConfig } from '../formats/config.ts'
import { readEvalSet } from '../formats/eval-sets/eval-set.ts'
import { toSessionInput } from '../formats/eval-sets/session-input.ts'
import { CONFIG, kindOf } from '../formats/file-kind.ts'
import { readJsonFile } from '../formats/json-file.ts'
import type { JsonNode } from '../formats/json-node.ts'
import { parseNode } from '../formats/parse-node.ts'
import { shownPath } from '../lib/paths.ts'
import { foresee } from '../plan/check-case.ts'
import { configBeside } from '../plan/choose-config.ts'
import { CONFIG_SCHEMAS, wholeGateSchema } from '../plan/configs.ts'
import { findFiles, leftOut } from '../plan/find-eval-sets.ts'
import { planCase } from '../plan/plan-case.ts'

export interface FileReport {
  file: string
  kind: string
  /** The counts are 0 for a config. */
  cases: number
  turns: number
  toolCalls: number
  problems: Problem[]
}

/** Credentials are no property of a file. */
const ANY_MODEL = { check: (): undefined => undefined }

/**
 * Checks files as `eval` would before it starts, and runs none of the user's code. The config that applies to
 * an eval set is checked with it, and is reported after the files that were named.
 */
export async function validate(paths: string[], namedConfig?: string): Promise<FileReport[]> {
  const validation = new Validation()
  const files = new Set(paths.flatMap(findFiles).map((path) => resolve(path)))
  for (const file of files) validation.reportOn(file)
  if (namedConfig) validation.config(namedConfig)
  for (const file of files) await validation.check(file, namedConfig ?? configBeside(dirname(file)))
  for (const problem of leftOut(paths, [...files]))
    validation.reportOn(problem.place?.file ?? '.').problems.push(problem)
  return validation.reports()
}

class Validation {
  readonly #reports = new Map<string, FileReport>()
  readonly #configs = new Map<string, Config | undefined>()

  reportOn(path: string): FileReport {
    const file = shownPath(path)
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
    const root = collectProblems(report.problems, () => readJsonFile(path, report.problems))
    if (!root) return
    if (isConfig(root, path)) return void this.config(path)
    const set = collectProblems(report.problems, () => readEvalSet(root, PERSONAS, report.problems))
    if (!set) return
    const turns = set.cases.flatMap((evalCase) => evalCase.turns)
    const toolCalls = turns.flatMap(({ calls }) => calls).length
    Object.assign(report, { kind: set.kind, cases: set.cases.length, turns: turns.length, toolCalls })

    const config = configPath && set.cases.length > 0 ? this.config(configPath) : undefined
    for (const { gate, ...evalCase } of set.cases) {
      if (!config) {
        if (gate) parseNode(gate, wholeGateSchema)
        continue
      }
      const planned = planCase({ ...evalCase, set }, gate, config, {})
      for (const problem of await foresee(planned, ANY_MODEL)) {
        this.reportOn(problem.place?.file ?? configPath ?? path).problems.push(problem)
      }
    }
  }

  /** Undefined if it has errors. */
  config(path: string): Config | undefined {
    const report = this.reportOn(path)
    if (this.#configs.has(report.file)) return this.#configs.get(report.file)
    const config = collectProblems(report.problems, () =>
      readConfig(readJsonFile(path, report.problems), CONFIG_SCHEMAS, [resolve(dirname(path))]),
    )
    if (config) report.kind = 'config'
    // The config's own `gate` is checked when a case is planned with it.
    if (config && !report.problems.some(isError)) planCase(blankCase(report.file), undefined, config, {})
    this.#configs.set(report.file, report.problems.some(isError) ? undefined : config)
    return this.#configs.get(report.file)
  }
}

/** The name decides only where the content says nothing, as with a config that has no criteria. */
const isConfig = (root: JsonNode, path: string): boolean =>
  kindOf(root) ? kindOf(root) === CONFIG : /config/i.test(basename(path))

const blankCase = (file: string): EvalCase => ({
  set: { id: '', file },
  id: '',
  place: { file },
  turns: [],
  session: toSessionInput(),
  rubrics: [],
})
