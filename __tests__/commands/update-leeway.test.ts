import { expect, test } from '@jest/globals'
import { createProject } from '../support/project.ts'

/** The agent makes the calls that its prompt spells out. */
const BOT = 'export const chat = ({ text }) => ({ text: "Done", tool_calls: JSON.parse(text) })'

const call = (name: string, args: object = {}, id?: string) => ({ id, name, args })
const [A, B, O, X] = [call('a'), call('b'), call('o'), call('x')]
const pay = (sum: number, note: string, id?: string) => call('pay', { sum, note }, id)
const LOOSE = { optional_calls: ['o'], unordered_groups: [['a', 'b']], free_args: { last: ['note'] } }
const LISTED = [O, A, B, pay(1, 'old', 'last')]

const EXAMPLES: Record<string, { made: object[]; calls: object[]; settings?: object }> = {
  argument: { made: [B, A, pay(2, 'new')], calls: [O, A, B, pay(2, 'old', 'last')] },
  added: { made: [B, A, X, pay(1, 'new')], calls: [O, A, B, X, pay(1, 'old', 'last')] },
  moved: { made: [pay(1, 'new'), O, B, A], calls: [pay(1, 'old', 'last'), O, A, B] },
  removed: {
    made: [B],
    calls: [O, B],
    settings: { optional_calls: ['o'], unordered_groups: [], free_args: {} },
  },
  splits_group: { made: [B, X, A, pay(1, 'new')], calls: LISTED },
}

const caseOf = (eval_id: string, made: object[], tool_uses: object[], trajectory: object = LOOSE) => ({
  eval_id,
  conversation: [
    { user_content: { parts: [{ text: JSON.stringify(made) }] }, intermediate_data: { tool_uses } },
  ],
  gate: { trajectory },
})

test('--update changes only what the leeway does not cover, and keeps the settings true to the calls', async () => {
  const examples = Object.entries(EXAMPLES)
  const project = createProject(
    {
      'bot/bot.mjs': BOT,
      'test_config.json': { criteria: { tool_trajectory_avg_score: 1 } },
      'a.evalset.json': {
        eval_set_id: 'a',
        eval_cases: examples.map(([id, { made }]) => caseOf(id, made, LISTED)),
      },
    },
    { nodeModules: false },
  )
  const evaluate = (...flags: string[]) =>
    project.run(['eval', 'bot/bot.mjs:chat', 'a.evalset.json', ...flags])

  const { stdout } = await evaluate('--update')
  expect(JSON.parse(project.read('a.evalset.json')).eval_cases).toEqual(
    examples.map(([id, { made, calls, settings }]) => caseOf(id, made, calls, settings)),
  )
  expect(stdout).toMatch(/"splits_group" was not updated: .* x stands between/)
  const { results } = await evaluate()
  expect(results?.cases.filter(({ status }) => status !== 'PASSED').map(({ id }) => id)).toEqual([
    'splits_group',
  ])
})
