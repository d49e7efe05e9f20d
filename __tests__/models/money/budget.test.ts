import { setMaxListeners } from 'node:events'
import { setImmediate as tick } from 'node:timers/promises'
import { expect, test } from '@jest/globals'
import { totalOf } from '../../../src/core/spending.ts'
import { createBudget } from '../../../src/models/money/budget.ts'
import { Ledger } from '../../../src/models/money/ledger.ts'

const prices = { dear: { input: 1, output: 0, cacheRead: 1, cacheWrite: 1 } }
const A_DOLLAR = { usage: { input: 1e6, output: 0 } }
const { signal } = new AbortController()
setMaxListeners(0, signal)

function modelCosting(reply) {
  const model = { calls: 0, inFlight: 0, peak: 0 }
  const call = (tab, aborts = signal) =>
    tab.pay({ role: 'agent', model: 'dear', signal: aborts }, async (bill) => {
      model.calls++
      model.peak = Math.max(model.peak, ++model.inFlight)
      await tick()
      model.inFlight--
      bill(reply)
    })
  return { model, call }
}

async function runOf(ledger, calls, call) {
  await using tab = await ledger.open({ prices })
  for (let made = 0; made < calls; made++) await call(tab)
}

const finishedOf = async (runs) =>
  (await Promise.allSettled(runs)).filter(({ status }) => status === 'fulfilled').length

test('64 runs at once spend a small budget on whole runs', async () => {
  const { model, call } = modelCosting(A_DOLLAR)
  const ledger = new Ledger(createBudget(41.5))
  expect(await finishedOf(Array.from({ length: 64 }, () => runOf(ledger, 4, call)))).toBe(10)
  expect(model.calls).toBe(42)
})

test("one run's many calls at once pass the budget by less than a call", async () => {
  const { model, call } = modelCosting(A_DOLLAR)
  const tab = await new Ledger(createBudget(9.5)).open({ prices })
  expect(await finishedOf(Array.from({ length: 64 }, () => call(tab)))).toBe(10)
  expect(model.peak).toBe(9)
})

test('an ample budget holds nothing back after the first call', async () => {
  const { model, call } = modelCosting(A_DOLLAR)
  const ledger = new Ledger(createBudget(10_000))
  expect(await finishedOf(Array.from({ length: 64 }, () => runOf(ledger, 4, call)))).toBe(64)
  expect(model.peak).toBe(64)
})

test('agents that share a budget each count their own calls', async () => {
  const { call } = modelCosting(A_DOLLAR)
  const budget = createBudget(5)
  const ledgers = [new Ledger(budget), new Ledger(budget)]
  expect(await finishedOf(ledgers.map((ledger) => runOf(ledger, 3, call)))).toBe(1)
  expect(ledgers.map(({ rows }) => totalOf(rows, 'dollars'))).toEqual([3, 2])
})

test('a model that tells no usage is called once', async () => {
  const { model, call } = modelCosting({})
  const tab = await new Ledger(createBudget(5)).open({ prices })
  const ends = await Promise.allSettled([call(tab), call(tab), call(tab)])
  expect(ends.map(({ reason }) => reason.message)).toEqual(
    Array(3).fill(expect.stringContaining('token usage')),
  )
  expect(model.calls).toBe(1)
})

test('a call that is aborted while it waits is not made, and holds nothing back', async () => {
  const { model, call } = modelCosting(A_DOLLAR)
  const tab = await new Ledger(createBudget(2)).open({ prices })
  expect(await finishedOf([call(tab), call(tab, AbortSignal.abort()), call(tab)])).toBe(2)
  expect(model.calls).toBe(2)
})

test('a run that is made again keeps its lost calls in the ledger alone', async () => {
  const { call } = modelCosting(A_DOLLAR)
  const ledger = new Ledger()
  const tab = await ledger.open({ prices })
  await call(tab)
  tab.startOver()
  await call(tab)
  expect([tab, ledger].map(({ rows }) => totalOf(rows, 'dollars'))).toEqual([1, 2])
})
