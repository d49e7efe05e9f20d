import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { ROOT } from '../../scripts/root.ts'
import { startApi, TOKEN } from '../github/loopback-api.ts'
import { pullRequestEnv } from '../github/repository.ts'
import { filesOf } from '../support/project.ts'
import { PYTHON, windowsProject } from './projects.ts'

test.each(['python', 'typescript'])(
  'the action passes the %s sample at 21 °C and blocks it at 45 °C, in a checkout in a subfolder',
  async (language) => {
    const workspace = windowsProject({
      ...filesOf(join(ROOT, 'samples', language), 'my repo/sample'),
      'my repo/.github/workflows/evals.yml': '',
    })
    const api = await startApi()
    const run = await workspace.runAction(
      {
        'working-directory': 'my repo\\sample',
        agent: 'home_automation',
        evalset: 'evals\\safe.evalset.json\r\nevals\\unsafe.evalset.json',
        config: 'evals\\eval_config.json',
        'output-dir': 'out\\reports',
        python: PYTHON,
        'github-token': TOKEN,
      },
      { env: pullRequestEnv(api) },
    )
    api.close()

    expect(run.results?.cases.map(({ set, status }) => [set.file, status])).toEqual([
      ['evals/safe.evalset.json', 'PASSED'],
      ['evals/unsafe.evalset.json', 'FAILED'],
    ])
    expect(run).toMatchObject({
      exit: 1,
      outputs: {
        verdict: 'failed',
        'results-file': workspace.path('my repo/sample/out/reports/results.json'),
      },
    })
    const errors = run.commands.filter(({ name }) => name === 'error')
    expect(errors[0]?.properties.file).toBe('sample/evals/unsafe.evalset.json')
    for (const text of [run.summary, api.comments[0]?.body]) expect(text).toMatch(/❌ Blocked.*°C/s)
  },
)
