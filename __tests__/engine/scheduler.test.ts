import { setImmediate } from 'node:timers/promises'
import { expect, test } from '@jest/globals'
import { type StoredRun, storedRun } from '../../src/core/stored-case.ts'
import { type RunSteps, Scheduler } from '../../src/engine/scheduler.ts'
import { transcript } from '../support/cases.ts'
import { failed, ofOneTurn, passed, runResult } from '../support/results.ts'

/** One run, which passes if its transcript's session is called "good". */
const steps = (rest: Partial<RunSteps> = {}): RunSteps => ({
  wanted: (runs) => 1 - runs.length,
  transcript: () => transcript([], { sessionId: 'good' }),
  score: async ({ sessionId }) =>
    storedRun(runResult({ match: ofOneTurn(sessionId === 'good' ? passed() : failed()) })),
  ...rest,
})

const statusesOf = (runs: StoredRun[]) => runs.map(({ status }) => status)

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

const goodAt = (good: number) => (index: number) =>
  transcript([], { sessionId: index === good ? 'good' : 'bad' })

test('a case can ask for more runs as its results come in', async () => {
  const runs = await new Scheduler().runCase(
    steps({ wanted: (soFar) => (soFar.at(-1)?.status === 'PASSED' ? 0 : 1), transcript: goodAt(2) }),
  )
  expect(statusesOf(runs)).toEqual(['FAILED', 'FAILED', 'PASSED'])
})

test('a later round goes on from the runs that a case has had', async () => {
  const scheduler = new Scheduler()
  const upTo = (total: number) => steps({ wanted: (soFar) => total - soFar.length, transcript: goodAt(1) })
  const first = await scheduler.runCase(upTo(1))
  expect(statusesOf(await scheduler.runCase(upTo(3), first))).toEqual(['FAILED', 'PASSED', 'FAILED'])
})

test('several agents on one plan take turns under one limit, and keep their own results', async () => {
  const [scheduler, conversations, order] = [new Scheduler(3), overlap(), [] as string[]]
  const run = (id: string, sessionId: string) =>
    scheduler.runCase(
      steps({
        async transcript() {
          order.push(`${id} ${sessionId}`)
          await conversations.during()
          return transcript([], { sessionId })
        },
      }),
    )
  const runs = await Promise.all(['a', 'b'].flatMap((id) => [run(id, 'good'), run(id, 'bad')]))
  expect(runs.flatMap(statusesOf)).toEqual(['PASSED', 'FAILED', 'PASSED', 'FAILED'])
  expect(order).toEqual(['a good', 'a bad', 'b good', 'b bad'])
  expect(conversations.peak).toBe(3)
})

test('conversations wait for slow scoring, so their transcripts do not pile up', async () => {
  const scoring = overlap()
  const runs = await new Scheduler(2).runCase(
    steps({
      wanted: (soFar) => 500 - soFar.length,
      score: (...run) => scoring.during().then(() => steps().score(...run)),
    }),
  )
  expect(runs).toHaveLength(500)
  expect(scoring.peak).toBeLessThan(100)
})

test('a step that throws lets the other runs finish first', async () => {
  const scored: number[] = []
  const runs = new Scheduler(1).runCase(
    steps({
      wanted: (soFar) => 2 - soFar.length,
      transcript: (index) => (index === 0 ? Promise.reject(new Error('A bug.')) : setImmediate(transcript())),
      score: (heard, index) => (scored.push(index), steps().score(heard, index)),
    }),
  )
  await expect(runs).rejects.toThrow('A bug.')
  expect(scored).toEqual([1])
})
