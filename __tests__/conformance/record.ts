// npm run record [-- NAME...]: writes the expected.json of each same-* scenario from a real `adk eval`.
import { writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { pythonOf } from '../../scripts/environments.ts'
import { execute } from '../support/execute.ts'
import setUp from '../support/global-setup.js'
import { type CaseFacts, factsOf, resultFilesIn } from './facts.ts'
import { fileOf, isRecorded, projectFor, type Scenario, SCENARIOS, withModel } from './scenario.ts'

const EFFICIENCY = ['tool_call_count_v1', 'inference_call_count_v1', 'token_usage_v1']

/** One line for each metric. Durations are never recorded. */
function format(exit: number | string, cases: Record<string, CaseFacts>, { efficiency }: Scenario): string {
  const wanted = ([name]: [string, unknown]): boolean =>
    name !== 'invocation_duration_v1' && (efficiency || !EFFICIENCY.includes(name))
  const member = ([key, value]: [string, unknown]): string =>
    `${JSON.stringify(key)}: ${JSON.stringify(value)}`
  const blocks = Object.keys(cases)
    .sort()
    .map((id) => {
      const { metrics = {}, ...rest } = cases[id]!
      const lines = Object.entries(metrics)
        .filter(wanted)
        .map((metric) => `\n      ${member(metric)}`)
      return `    ${JSON.stringify(id)}: {${Object.entries(rest).map(member).join(', ')}, "metrics": {${lines.join(',')}}}`
    })
  return `{\n  "exit": ${JSON.stringify(exit)},\n  "cases": {\n${blocks.join(',\n')}\n  }\n}\n`
}

async function record(scenario: Scenario): Promise<void> {
  const project = projectFor(scenario, 'python')
  const agent = project.path(`agents/${scenario.agent}`)
  // ADK cannot save the result of a list-format eval set whose path has a slash.
  const cwd = project.path('evals')
  const config = scenario.config ? ['--config_file_path', scenario.config] : []
  const args = ['eval', agent, ...scenario.evalsets, ...scenario.args, ...config]
  const { exit, output } = await withModel(scenario, (env) =>
    execute(join(dirname(pythonOf('eval')), 'adk'), args, { cwd, env: { ...env, PYTHONPATH: cwd } }),
  )
  const files = resultFilesIn(join(agent, '.adk/eval_history'))
  if (files.length === 0) throw new Error(`ADK wrote no result for ${scenario.name}. It printed:\n${output}`)
  writeFileSync(fileOf(scenario.name, 'expected.json'), format(exit, factsOf(files, scenario), scenario))
  console.log(`Recorded ${scenario.name}`)
}

const filters = process.argv.slice(2)
const chosen = SCENARIOS.filter(isRecorded).filter(
  ({ name }) => filters.length === 0 || filters.some((filter) => name.includes(filter)),
)
if (chosen.length === 0) throw new Error(`No same-* scenario has ${filters.join(' or ')} in its name.`)
setUp()
for (const scenario of chosen) await record(scenario)
