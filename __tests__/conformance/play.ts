import { execute } from '../support/execute.ts'
import type { CommandRun } from '../support/project.ts'
import { QUICK_START, usePython } from '../support/python.ts'
import { factsOf, resultFilesIn } from './facts.ts'
import {
  actionMismatches,
  compare,
  compareCases,
  type Expected,
  forgedCommands,
  unmentioned,
} from './mismatches.ts'
import { fileOf, type Language, projectFor, readJson, type Scenario, withModel } from './scenario.ts'

const PYTHON = await usePython('plain')

const OUTPUT_DIR = 'results'

const LOAD_RESULTS = `import pathlib, sys
from google.adk.evaluation.eval_result import EvalSetResult
for name in sys.argv[1:]: EvalSetResult.model_validate_json(pathlib.Path(name).read_bytes())`

const expectedOf = ({ name }: Scenario): Expected => readJson(fileOf(name, 'expected.json'))

async function unreadableByAdk(files: string[]): Promise<string[]> {
  const { exit, stderr } = await execute(PYTHON.plain, ['-c', LOAD_RESULTS, ...files], { env: QUICK_START })
  return exit === 0 ? [] : [`ADK cannot load the result file: ${stderr}`]
}

async function resultMismatches(scenario: Scenario, folder: string, language: Language): Promise<string[]> {
  const { cases } = expectedOf(scenario)
  if (!cases) return []
  const files = resultFilesIn(folder)
  const exempt = language === 'python' ? [] : Object.keys(scenario.pythonOnly ?? {})
  return [
    ...compare('result files', scenario.evalsets.length, files.length),
    ...compareCases(cases, factsOf(files, scenario), exempt),
    ...(scenario.loadResultsInAdk ? await unreadableByAdk(files) : []),
  ]
}

const withContext = (mismatches: string[], { about }: Scenario, { output }: CommandRun): string[] =>
  mismatches.length > 0 ? [about, ...mismatches, output.slice(-2000)] : []

/** Plays a scenario through the command. Returns what is wrong, with what helps to see why. */
export async function playCommand(
  scenario: Scenario,
  language: Language,
  python = PYTHON.plain,
): Promise<string[]> {
  const project = projectFor(scenario, language)
  const expected = expectedOf(scenario)
  const args = [
    'eval',
    `agents/${scenario.agent}`,
    ...scenario.evalsets.map((file) => `evals/${file}`),
    ...(scenario.config ? ['--config_file_path', `evals/${scenario.config}`] : []),
    ...scenario.args,
    `--output-dir=${OUTPUT_DIR}`,
    `--python=${python}`,
  ]
  const run = await withModel(scenario, (env) => project.run(args, { env }))
  const mismatches = [
    ...compare('exit code', expected.exit, run.exit),
    ...unmentioned(expected, run.output),
    ...forgedCommands(expected, run),
    ...(await resultMismatches(scenario, project.path(OUTPUT_DIR), language)),
  ]
  return withContext(mismatches, scenario, run)
}

/** `['--num_runs', '4']` as `{'num-runs': '4'}`. */
const inputsOf = (args: string[]): Record<string, string> =>
  Object.fromEntries(
    args.flatMap((flag, index) =>
      index % 2 ? [] : [[flag.slice(2).replaceAll('_', '-'), args[index + 1]!]],
    ),
  )

/** What is left of the action's log is the report that the command prints too. */
const withoutWorkflowCommands = (log: string): string => log.replaceAll(/^::.*$/gm, '')

/** The same through the action. */
export async function playAction(scenario: Scenario, language: Language): Promise<string[]> {
  const project = projectFor(scenario, language)
  const expected = expectedOf(scenario)
  const inputs = {
    agent: `agents/${scenario.agent}`,
    evalset: scenario.evalsets.map((file) => `evals/${file}`).join('\n'),
    config: scenario.config ? `evals/${scenario.config}` : '',
    python: PYTHON.plain,
    'output-dir': OUTPUT_DIR,
    ...inputsOf(scenario.args),
  }
  const run = await withModel(scenario, (env) => project.runAction(inputs, { env }))
  const mismatches = [
    ...actionMismatches(expected, run),
    ...unmentioned(expected, withoutWorkflowCommands(run.output)),
    ...forgedCommands(expected, run),
    ...(await resultMismatches(scenario, project.path(OUTPUT_DIR), language)),
  ]
  return withContext(mismatches, scenario, run)
}
