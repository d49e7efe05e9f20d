import { expect, test } from '@jest/globals'
import { createProject } from '../support/project.ts'
import { caseOf, evalsOf, nodePuppet, perform, pullStrings } from '../support/puppet.ts'
import { startStandIn } from '../support/stand-in.ts'

const SECRET = 'c8f1e07b5a9d4c3e-not-a-real-one'

test('a case that is scored by itself gets a page to label, with its history and without the secret in that', async () => {
  const events = [{ author: 'user', content: { role: 'user', parts: [{ text: `My key is ${SECRET}.` }] } }]
  const cases = [caseOf('seeded', { session_input: { app_name: 'agent', user_id: 'u', events } }), 'other']
  const criteria = { safety_v1: { threshold: 1, judge_model_options: { judge_model: 'gemini-judge' } } }
  const project = createProject({ ...nodePuppet(''), ...evalsOf(cases, { criteria }) })
  const otherwise = (request: object, model: string) =>
    model === 'gemini-judge' ? { approve: true as const } : pullStrings(request)
  const env = { SHOP_API_KEY: SECRET }
  await perform(project, { otherwise, env })

  const judge = await startStandIn({ otherwise })
  const command = [
    'score',
    '.adk-gate/results.json',
    'evals/cases.evalset.json:seeded',
    '--output-dir',
    'one',
  ]
  const scored = await project.run(command, { env: { ...judge.env, ...env } }).finally(() => judge.close())
  expect(scored.results!.cases.map(({ id }) => id)).toEqual(['seeded'])
  for (const file of ['.adk-gate/results.json', '.adk-gate/report.html', 'one/report.html']) {
    expect(project.read(file)).toContain('My key is')
    expect(project.read(file)).not.toContain(SECRET)
  }
})
