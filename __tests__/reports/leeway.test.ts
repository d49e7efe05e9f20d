import { expect, test } from '@jest/globals'
import { setOfCalls, trajectoryConfig } from '../support/planned.ts'
import { createProject } from '../support/project.ts'

test('the HTML report shows no difference where a passing run used its leeway', async () => {
  const project = createProject(
    {
      'bot/bot.mjs':
        'export const chat = () => ({ text: "Done", tool_calls: [{ name: "b" }, { name: "a" }] })',
      'test_config.json': trajectoryConfig(),
      'a.evalset.json': setOfCalls([[{ name: 'o' }, { name: 'a' }, { name: 'b' }]], {
        optional_calls: ['o'],
        unordered_groups: [['a', 'b']],
      }),
    },
    { nodeModules: false },
  )
  expect((await project.run(['eval', 'bot/bot.mjs:chat', 'a.evalset.json'])).exit).toBe(0)
  expect(project.read('.adk-gate/report.html')).toContain(
    JSON.stringify({ expected: 'b()\na()', actual: 'b()\na()' }),
  )
})
