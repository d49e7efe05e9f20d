import { expect, test } from '@jest/globals'
import { checkBudget } from '../../src/engine/check-budget.ts'
import { createBudget } from '../../src/models/money/budget.ts'
import { Ledger } from '../../src/models/money/ledger.ts'
import { plannedCase } from '../support/cases.ts'

const modelsByAgent = [
  { agent: 'root', model: 'gemini-2.5-flash' },
  { agent: 'helper', model: 'local-a' },
]

async function refusals(swaps, rest = {}) {
  const services = { ledger: new Ledger(createBudget(1)), options: {}, swaps }
  const problems = await checkBudget({ modelsByAgent, ...rest }, [plannedCase(), plannedCase()], services)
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

test('a remote sub-agent cannot be held to a budget', async () => {
  expect(await refusals([{ model: 'gpt-4o' }], { remote: ['far'] })).toEqual(['the remote agent far'])
})
