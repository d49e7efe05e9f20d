import { expect, test } from '@jest/globals'
import { createProject } from '../../support/project.ts'
import { caseIn, evalsOf, nodePuppet, perform } from '../../support/puppet.ts'
import { usePython } from '../../support/python.ts'

await usePython('plain')

const METHODS = {
  'methods.py': `from google.adk.evaluation.eval_metrics import EvalStatus

best = lambda runs: max(max(run.score, *run.invocation_scores) for run in runs)
share = lambda runs: sum(run.status == EvalStatus.PASSED for run in runs) / len(runs)
nan = lambda runs: float("nan")
def throws(runs):
    raise ValueError("No runs")
`,
  'methods.ts': `import { EvalStatus } from 'adk-gate'

export const best = (runs) => Math.max(...runs.flatMap((run) => [run.score, ...run.invocationScores]))
export const share = async (runs) => runs.filter((run) => run.status === EvalStatus.PASSED).length / runs.length
export const nan = () => NaN
export function throws() {
  throw new Error('No runs')
}
`,
}

test.each(Object.entries(METHODS))('cross-run methods in %s', async (file, source) => {
  const counting = ['share', 'nan', 'throws']
  const method = (name: string) => [
    name,
    { code_config: { name: `methods.${name}` }, uses_scores: name === 'best' },
  ]
  const multi_run_config = {
    num_runs: 4,
    cross_run_scoring_by_metric: { response_match_score: 'best' },
    cross_run_criteria: counting.map((name) => ({ method: name, threshold: 0.5 })),
    custom_methods: Object.fromEntries(['best', ...counting].map(method)),
  }
  const project = createProject({
    ...nodePuppet(''),
    ...evalsOf(['wavers'], { multi_run_config }),
    [`evals/${file}`]: source,
  })
  const run = await perform(project, {
    script: { wavers: [{ oneOf: [[{ text: 'ok' }], [{ text: 'no' }]] }] },
  })
  const { metrics, crossRun, status } = caseIn(run, 'wavers')
  expect(metrics[0]).toMatchObject({ method: 'best', score: { status: 'PASSED', value: 1 } })
  expect(crossRun.map(({ score }) => score)).toMatchObject([
    { status: 'PASSED', value: 0.5 },
    { status: 'NOT_EVALUATED', fault: { message: 'methods.nan returned NaN.' } },
    { status: 'NOT_EVALUATED', fault: { place: { file: `evals/${file}`, line: 7 } } },
  ])
  expect(status).toBe('NOT_EVALUATED')
})
