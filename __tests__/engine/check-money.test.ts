import { expect, test } from '@jest/globals'
import { checkMoney } from '../../src/engine/check-money.ts'
import { createBudget } from '../../src/models/money/budget.ts'
import { plannedCase } from '../support/cases.ts'

const modelsByAgent = [
  { agent: 'root', model: 'gemini-2.5-flash' },
  { agent: 'helper', model: 'local-a' },
]

async function refusals(swaps, rest = {}) {
  const services = { budget: createBudget(1), options: {}, swaps }
  const problems = await checkMoney({ modelsByAgent, ...rest }, [plannedCase(), plannedCase()], services)
  return problems.map(({ message }) => /since (.+?) (has|calls)/.exec(message)[1])
}

test.each([
  [[], ['local-a']],
  [[{ model: 'gpt-4o' }], []],
  [[{ agent: 'helper', model: 'gpt-4o' }], []],
  [[{ model: 'gpt-4o' }, { agent: 'root', model: 'local-b' }], ['local-b']],
])('with the swaps %j, a budget is refused for %j', async (swaps, models) => {
  expect(await refusals(swaps)).toEqual(models)
})

test.each([
  ['gemini-2.5-flahs', 1],
  ['gemini-9.5-flash', 0],
  ['gemini-2.5-pro', 0],
  ['gemini-2.5-flash', 0],
])('without a budget, a price for %s gives %i errors', async (name, errors) => {
  const cases = [plannedCase({ prices: { [name]: { input: 1, output: 1 } } })]
  expect(await checkMoney({ modelsByAgent }, cases, { options: {} })).toHaveLength(errors)
})

test('a remote sub-agent cannot be held to a budget', async () => {
  expect(await refusals([{ model: 'gpt-4o' }], { remote: ['far'] })).toEqual(['the remote agent far'])
})
