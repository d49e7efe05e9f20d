import { setImmediate } from 'node:timers/promises'
import { expect, test } from '@jest/globals'
import { storedRun } from '../../src/core/stored-case.ts'
import { Scheduler, type Stages } from '../../src/engine/scheduler.ts'
import { decideCase, runsWanted } from '../../src/verdict/decide-case.ts'
import { criterion, plannedCase, transcript } from '../support/cases.ts'
import { failed, ofOneTurn, passed, runResult } from '../support/results.ts'

const planOf = (...ids: string[]) => ids.map((id) => plannedCase({ id, criteria: [criterion('match', 1)] }))

/** A run passes if its transcript's session is called "good". */
const stages = (rest: Partial<Stages> = {}): Stages => ({
  runsWanted,
  transcript: () => transcript([], { sessionId: 'good' }),
  score: async (_, __, { sessionId }) =>
    storedRun(runResult({ match: ofOneTurn(sessionId === 'good' ? passed() : failed()) })),
  decide: (evalCase, runs) =>
    decideCase(evalCase, runs, { traits: () => ({}), callMethod: async () => null }),
  ...rest,
})

/** Counts how many calls of `during` overlap. */
function overlap() {
  let now = 0
  const gauge = {
    peak: 0,
    async during() {
      gauge.peak = Math.max(gauge.peak, ++now)
      await setImmediate()
      now--
    },
  }
  return gauge
}

test('a case can ask for more runs as its results come in', async () => {
  const decided = await new Scheduler().run(
    planOf('steady', 'third_time'),
    stages({
      runsWanted: (_, runs) => (runs.at(-1)?.status === 'PASSED' ? 0 : 1),
      transcript: ({ id }, index) =>
        transcript([], { sessionId: id === 'steady' || index === 2 ? 'good' : 'bad' }),
    }),
  )
  expect(decided.map(({ runs }) => runs.map(({ status }) => status))).toEqual([
    ['PASSED'],
    ['FAILED', 'FAILED', 'PASSED'],
  ])
})

test('several agents on one plan share one limit, and keep their own results', async () => {
  const [scheduler, plan, conversations] = [new Scheduler(3), planOf('a', 'b'), overlap()]
  const by = (sessionId: string) =>
    scheduler.run(
      plan,
      stages({ transcript: () => conversations.during().then(() => transcript([], { sessionId })) }),
    )
  const variants = await Promise.all([by('good'), by('bad')])
  expect(variants.map((cases) => cases.map(({ status }) => status))).toEqual([
    ['PASSED', 'PASSED'],
    ['FAILED', 'FAILED'],
  ])
  expect(conversations.peak).toBe(3)
})

test('conversations wait for slow scoring, so their transcripts do not pile up', async () => {
  const scoring = overlap()
  const many = planOf(...Array.from({ length: 500 }, (_, index) => `c${index}`))
  const decided = await new Scheduler(2).run(
    many,
    stages({ score: (...run) => scoring.during().then(() => stages().score(...run)) }),
  )
  expect(decided).toHaveLength(500)
  expect(scoring.peak).toBeLessThan(100)
})

test('a stage that throws lets the other cases finish first', async () => {
  const finished: string[] = []
  const run = new Scheduler(1).run(
    planOf('breaks', 'later'),
    stages({
      transcript: ({ id }) =>
        id === 'breaks' ? Promise.reject(new Error('A bug.')) : setImmediate(transcript()),
      decide: (evalCase, runs) => (finished.push(evalCase.id), stages().decide(evalCase, runs)),
    }),
  )
  await expect(run).rejects.toThrow('A bug.')
  expect(finished).toEqual(['later'])
})
