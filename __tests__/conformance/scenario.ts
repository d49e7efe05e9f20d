import { readdirSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { ROOT } from '../../scripts/root.ts'
import { createProject, filesOf, type Project } from '../support/project.ts'
import { type Reply, type Script, startStandIn } from '../support/stand-in.ts'

export type Language = 'python' | 'typescript'

/** A scenario.json with its defaults. README.md describes the keys. */
export interface Scenario {
  name: string
  about: string
  agent: string
  evalsets: string[]
  config: string | null
  metrics: string[]
  args: string[]
  latencyMs?: number
  judge?: Reply
  sameForAnyAgent?: boolean
  pythonOnly?: string | Record<string, string>
  needsLaterAdk?: string
  efficiency?: boolean
  loadResultsInAdk?: boolean
}

const HERE = join(ROOT, '__tests__/conformance')
const DEFAULTS = {
  agent: 'home',
  evalsets: ['cases.evalset.json'],
  config: 'config.json',
  metrics: [],
  args: [],
}

export const fileOf = (name: string, file = ''): string => join(HERE, 'scenarios', name, file)

export const readJson = <T>(file: string): T => JSON.parse(readFileSync(file, 'utf8'))

export const SCENARIOS: Scenario[] = readdirSync(join(HERE, 'scenarios'))
  .sort()
  .map((name) => ({ ...DEFAULTS, ...readJson<{ about: string }>(fileOf(name, 'scenario.json')), name }))

/** Plays every scenario in every way that it can be played. */
export const WHOLE_MATRIX = Boolean(process.env.WHOLE_MATRIX)

export const isRecorded = ({ name }: Scenario): boolean => name.startsWith('same-')

/** A small repository with agents/<agent>/ and evals/. It never holds the expectations. */
export function projectFor({ name, agent, metrics }: Scenario, language: Language): Project {
  const evals = Object.entries(filesOf(fileOf(name), 'evals'))
  return createProject({
    ...Object.fromEntries(evals.filter(([file]) => !/^evals\/(scenario|script|expected)\.json$/.test(file))),
    ...Object.fromEntries(
      metrics.map((file) => [`evals/${file}`, readFileSync(join(HERE, 'metrics', basename(file)))]),
    ),
    ...filesOf(join(HERE, 'agents', language, agent), `agents/${agent}`),
    ...(language === 'typescript' && { 'package.json': { type: 'module' } }),
  })
}

/** Calls `play` with the variables that lead to the scenario's scripted model. */
export async function withModel<T>(
  scenario: Scenario,
  play: (env: Record<string, string>) => Promise<T>,
): Promise<T> {
  const model = await startStandIn({
    script: readJson<Script>(fileOf(scenario.name, 'script.json')),
    latencyMs: scenario.latencyMs,
    otherwise: () => scenario.judge,
  })
  return play(model.env).finally(() => model.close())
}
