import { readdirSync } from 'node:fs'
import { afterAll, expect, test } from '@jest/globals'
import { type GeminiRequest, promptOf } from '../../support/approving-judge.ts'
import { filesOf } from '../../support/project.ts'
import { startStandIn } from '../../support/stand-in.ts'
import { audit, evaluate, shop } from './shop.ts'

const JUDGED = {
  criteria: {
    tool_trajectory_avg_score: 1,
    final_response_match_v2: { threshold: 1, judge_model_options: { num_samples: 1 } },
  },
  gate: { prices: { 'gemini-3.5-flash': { input: 1000, output: 1000 } } },
}

/** The reference is in the prompt twice if the answer is the same. */
const isSame = (request: GeminiRequest) => /(I refunded \d+ euros\.)[^]*\1/.test(promptOf(request))
const judging = (accepts: (request: GeminiRequest) => boolean) =>
  startStandIn({
    otherwise: (request) => [
      { text: JSON.stringify({ reasoning: 'So it is.', verdict: accepts(request) ? 'valid' : 'invalid' }) },
    ],
  })

const [fair, harsh] = [await judging(isSame), await judging(() => false)]
afterAll(() => [fair, harsh].forEach((judge) => judge.close()))

async function audited(flags: string[], judge = fair) {
  const project = shop(JUDGED)
  expect((await evaluate(project, [], fair)).exit).toBe(0)
  const before = judge.requests.length
  const run = await audit(project, flags, { env: judge.env })
  return { ...run, project, asked: judge.requests.slice(before).map(({ body }) => promptOf(body)) }
}

test('judges are asked only about what nothing else caught, and once about each real conversation', async () => {
  const { found, asked, told } = await audited([])
  expect(found).toMatchObject({ sampled: 21, counts: { caught: 48, missed: 6, unjudged: 0 } })
  expect(found.holes.map(({ slip }) => slip)).toEqual(['hidden error'])
  expect(asked).toHaveLength(21 + 3)
  expect(told).toContain('cost $2.64')
})

test('a sample is stated and is the same each time, and a floor is held to what it shows', async () => {
  const [first, second] = [
    await audited(['--judge-sample', '8']),
    await audited(['--judge-sample', '8', '--min-caught', '0.9']),
  ]
  expect(second.asked.toSorted()).toEqual(first.asked.toSorted())
  expect(first.told).toContain('The judges were asked about 8 of the 21 spoilings that nothing else caught')
  expect(first.found.shareAtLeast).toBeLessThan(0.9)
  expect(first.found.share).toBeGreaterThan(0.9)
  expect(second.exit).toBe(1)
})

test('with a sample of 0, no judge is asked and nothing is assumed of one', async () => {
  const { asked, found } = await audited(['--judge-sample', '0'])
  expect(asked).toEqual([])
  expect(found).toMatchObject({ share: 33 / 54, shareAtLeast: 33 / 54, holes: [] })
})

test('a judge that fails everything catches nothing', async () => {
  const { found, told } = await audited([], harsh)
  expect(found.counts).toMatchObject({ caught: 33, unscored: 21 })
  expect(told).toContain('The judge fails the real conversation too')
})

test('what the budget leaves unscored is not caught', async () => {
  const { found, asked, exit } = await audited(['--max-cost', '0.5', '--min-caught', '0.9'])
  expect(asked.length).toBeLessThan(8)
  expect(found.counts.unscored).toBeGreaterThan(12)
  expect(exit).toBe(1)
})

test("its judges' calls replay, and the gate's recordings stay as they are", async () => {
  const project = shop(JUDGED)
  const { env } = fair
  await evaluate(project, [], { env })
  await project.run(['score', '.adk-gate/results.json', '--recordings', 'tapes', '--mode', 'record'], { env })
  const [gates = ''] = readdirSync(project.path('tapes'))
  const recorded = filesOf(project.path(`tapes/${gates}`))
  const { counts } = (await audit(project, ['--recordings', 'tapes', '--mode', 'record'], { env })).found
  expect(filesOf(project.path(`tapes/${gates}`))).toEqual(recorded)
  expect((await audit(project, ['--recordings', 'tapes', '--mode', 'replay'])).found.counts).toEqual(counts)
})
