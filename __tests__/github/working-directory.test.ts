import { expect, test } from '@jest/globals'
import { createProject } from '../support/project.ts'
import { evalSetOf } from '../support/puppet.ts'
import { commit } from './repository.ts'

const CHECK = `import { evaluationResult } from 'adk-gate'
export const check = (metric, actual) => evaluationResult(metric, actual, { passed: true })`

const configAt = (threshold: number) => ({
  criteria: { response_match_score: threshold, own: 1 },
  custom_metrics: { own: { code_config: { name: 'checks.check' } } },
})

test("the inputs, the user's code and git all start from working-directory, and annotations from the workspace", async () => {
  const project = createProject(
    {
      'app/bot.mjs': `import { readFileSync } from 'node:fs'\nexport const chat = () => ({ text: readFileSync('answer.txt', 'utf8'), tool_calls: [] })`,
      'app/answer.txt': 'wrong',
      'app/checks.mjs': CHECK,
      'app/evals/cases.evalset.json': evalSetOf(['hello']),
      'app/strict.json': configAt(1),
    },
    { nodeModules: false },
  )
  commit(project)
  project.write({ 'app/strict.json': configAt(0.5) })
  const inputs = { agent: 'bot.mjs:chat', evalset: 'evals/*.json', config: 'strict.json', base: 'main' }
  const run = await project.runAction({ ...inputs, 'working-directory': 'app', 'output-dir': 'out' })

  expect(run.outputs).toMatchObject({
    verdict: 'failed',
    'results-file': project.path('app/out/results.json'),
  })
  expect(run.results).toMatchObject({
    metricFiles: ['checks.mjs'],
    plan: [{ file: 'evals/cases.evalset.json' }],
  })
  expect(run.commands.map(({ name, properties }) => [name, properties.file])).toEqual([
    ['error', 'app/evals/cases.evalset.json'],
    ['warning', 'app/strict.json'],
  ])
})

test('a working-directory that is no folder is an error', async () => {
  const run = await createProject().runAction({ agent: 'a', evalset: 'b', 'working-directory': 'nowhere' })
  expect(run).toMatchObject({ exit: 1, summary: expect.stringContaining('"nowhere" is not a folder') })
})
