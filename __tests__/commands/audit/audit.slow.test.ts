import { existsSync, rmSync } from 'node:fs'
import { describe, expect, test } from '@jest/globals'
import { audit, CONFIG, evaluate, refundTurn, RESULTS, SET, shop, shopSet } from './shop.ts'

const WORDS_ONLY = { criteria: { response_match_score: 0.5 } }
const CALLS_ONLY = { criteria: { tool_trajectory_avg_score: 1 } }

async function evaluated(...given: Parameters<typeof shop>) {
  const project = shop(...given)
  expect((await evaluate(project)).exit).toBe(0)
  return project
}

const custom = (body: string) => ({
  'evals/mine.mjs': `import { evaluationResult } from 'adk-gate'
export function mine(metric, turns) {
  const verdict = (passed) => evaluationResult(metric, turns, { passed })
  const euros = turns[0].intermediateData.invocationEvents.flatMap((event) => event.content?.parts ?? []).flatMap((part) => part.functionCall?.args.euros ?? [])
  ${body}
}`,
})
const MINE = { criteria: { mine: 1 }, custom_metrics: { mine: { code_config: { name: 'mine.mine' } } } }

describe('the report', () => {
  test('leads with the share, groups the holes, points at the line, and needs no agent', async () => {
    const project = await evaluated(WORDS_ONLY)
    rmSync(project.path('shop/agent.mjs'))
    const { exit, stdout, told, found } = await audit(project)
    expect(exit).toBe(0)
    expect(stdout.trim()).toMatch(/^The checks caught 11%: 6 of 54 spoiled conversations\n/)
    expect(told).toContain('No check notices a wrong `euros` in `refund` (3 cases): In lamp, 20 became 21.')
    const [{ place }] = found.holes.find(({ field }) => field === 'euros')!.missed
    expect(project.read(SET).split('\n')[place.line! - 1]).toContain('"euros": 20')
    expect(project.read('.adk-gate/audited/summary.md')).toContain(
      '**No check notices a wrong `euros` in `refund` (3 cases)**',
    )
    expect(existsSync(project.path(RESULTS))).toBe(true)
  })

  test('is of the config that the run had', async () => {
    const project = shop(WORDS_ONLY, { 'strict.json': CALLS_ONLY })
    await evaluate(project, ['--config', 'strict.json'])
    expect((await audit(project)).found.bySlip).toContainEqual(
      expect.objectContaining({ slip: 'wrong argument', missed: 0 }),
    )
  })

  test('names a metric that catches nothing, but not one that only catches what another does too', async () => {
    const project = await evaluated(
      {
        ...MINE,
        criteria: { ...CALLS_ONLY.criteria, response_match_score: 0, mine: 1, tool_call_count_v1: 9 },
      },
      custom('return verdict(euros.every((sum) => sum < 100))'),
    )
    expect((await audit(project)).found.idleMetrics).toMatchObject([
      { name: 'response_match_score', place: { file: CONFIG } },
    ])
  })

  test("keeps an answer's markup and commands as text", async () => {
    const project = shop(CALLS_ONLY)
    await evaluate(project, [], { env: { WORDING: '\n::error::x <img src=x> is # @all' } })
    const { commands } = await audit(project)
    expect(commands).toEqual([])
    expect(project.read('.adk-gate/audited/summary.md')).not.toMatch(/(?<!\\)<img/)
  })
})

test("a password that is one of the report's own words changes nothing in it", async () => {
  const project = await evaluated(WORDS_ONLY, { 'shop/.env': 'DB_PASSWORD=argument\n' })
  expect(await audit(project)).toMatchObject({
    exit: 0,
    told: expect.stringContaining('a wrong `euros` in `refund`'),
  })
})

describe('--min-caught', () => {
  test('exits 1 below the share, and 0 at it', async () => {
    const project = await evaluated(CALLS_ONLY)
    const { share } = (await audit(project)).found
    expect((await audit(project, ['--min-caught', String(share)])).exit).toBe(0)
    expect(await audit(project, ['--min-caught', String(share + 0.001)])).toMatchObject({
      exit: 1,
      told: expect.stringContaining('The floor is not met'),
    })
    expect(await audit(project, ['--min-caught', '90'])).toMatchObject({
      exit: 2,
      told: expect.stringContaining('a share from 0 to 1'),
    })
  })

  test('a custom metric catches, but one that throws does not', async () => {
    const project = await evaluated(
      MINE,
      custom(`if (euros.length === 0) throw new Error('No refund.')\n  return verdict(euros[0] < 100)`),
    )
    const { found, told } = await audit(project)
    const of = (kind: string) => found.bySlip.find(({ slip }) => slip === kind)
    expect(of('wrong argument')).toMatchObject({ caught: 3 })
    expect(of('dropped call')).toMatchObject({ caught: 0, missed: 3, unscored: 3 })
    expect(found.share).toBe(3 / 54)
    expect(told).toContain('unscored, and so not caught: mine.mine failed.')
  })

  test('a failure that the rule for repeats would always excuse is no catch', async () => {
    const project = await evaluated({
      ...CALLS_ONLY,
      multi_run_config: { cross_run_scoring: { method: 'pass_rate', threshold: 0 } },
    })
    expect((await audit(project)).found.share).toBe(0)
  })

  test('is not met by a shard', async () => {
    const project = shop(CALLS_ONLY)
    await evaluate(project, ['--shard', '1/2'])
    expect(await audit(project, ['--min-caught', '0.1'])).toMatchObject({
      exit: 1,
      told: expect.stringContaining('only a part of their run'),
    })
  })

  test('a case that fails is left out, but one with no fitting run keeps the floor from being met', async () => {
    const project = shop(CALLS_ONLY)
    await evaluate(project, [], { env: { BROKEN: 'desk' } })
    const failing = await audit(project, ['--min-caught', '0.1'])
    expect(failing).toMatchObject({ exit: 0, found: { cases: 2, unaudited: [{ id: 'desk', fails: true }] } })
    project.write({ [SET]: shopSet({ conversation: [refundTurn('lamp', 25)] }) })
    expect(await audit(project, ['--min-caught', '0.1'])).toMatchObject({
      exit: 1,
      told: expect.stringContaining('1 case could not be audited'),
    })
  })

  test('with nothing that passes, there is no audit and no earlier one is left', async () => {
    const project = await evaluated(CALLS_ONLY)
    await audit(project)
    project.write({ [CONFIG]: { gate: { rules: { forbidden_tools: 'refund' } } } })
    const { exit, told } = await audit(project, ['--min-caught', '0'])
    expect([exit, told]).toEqual([2, expect.stringContaining('No saved conversation passes')])
    expect(existsSync(project.path('.adk-gate/audited/audit.json'))).toBe(false)
  })

  test("the run's own folder is refused for the reports", async () => {
    const project = await evaluated(CALLS_ONLY)
    expect((await audit(project, ['--output-dir', '.adk-gate'])).exit).toBe(2)
    expect(project.read('.adk-gate/summary.md')).toContain('Passed')
  })
})

describe('the suggested checks', () => {
  test('are written only when asked, keep the comments, close the holes and pass the agent', async () => {
    const config = '{\r\n  // Too lax.\r\n  "criteria": { "response_match_score": 0.5 }\r\n}\r\n'
    const project = await evaluated(config)
    const set = project.read(SET)
    await audit(project)
    expect([project.read(CONFIG), project.read(SET)]).toEqual([config, set])
    await audit(project, ['--add-checks'])
    expect(project.read(CONFIG)).toContain('\r\n  // Too lax.\r\n')
    expect(await audit(project, ['--min-caught', '1'])).toMatchObject({ exit: 0, found: { holes: [] } })
    expect((await evaluate(project)).exit).toBe(0)
  })

  test('go into each turn of a legacy file where the config cannot take them', async () => {
    const legacy = [
      ['lamp', 20],
      ['desk', 45],
    ].map(([order, euros]) => ({
      query: `Refund ${euros} euros on ${order}.`,
      reference: `I refunded ${euros} euros.`,
    }))
    const project = await evaluated(WORDS_ONLY, { [SET]: legacy })
    await audit(project, ['--add-checks'])
    expect(
      JSON.parse(project.read(SET))[0].gate.rules.in_turn[2].tool_arguments.refund.properties.euros,
    ).toEqual({ const: 45 })
    expect(JSON.parse(project.read(CONFIG)).criteria).toEqual(WORDS_ONLY.criteria)
    expect((await audit(project, ['--min-caught', '1'])).exit).toBe(0)
  })

  test('allow for every saved run', async () => {
    const project = shop(CALLS_ONLY)
    const varying = { env: { WORDING: 'I refunded # euros.|It is not late: the money is on its way.' } }
    await evaluate(project, ['--num-runs', '2', '--parallelism', '1'], varying)
    const { found, told } = await audit(project, ['--add-checks'])
    expect(found.holes.find(({ slip }) => slip === 'wrong number')!.missed).toMatchObject([
      { isClosed: false },
      { isClosed: false },
      { isClosed: false },
    ])
    expect(told).toContain('No rule was found that is safe to suggest.')
    expect((await evaluate(project, ['--num-runs', '2', '--parallelism', '1'], varying)).exit).toBe(0)
  })

  test('stay out of the config if the run had only some of its cases', async () => {
    const project = shop(WORDS_ONLY)
    await project.run(['eval', 'shop/agent.mjs:chat', `${SET}:lamp`])
    const { found, told } = await audit(project, ['--add-checks'])
    expect(found.suggested.files).toEqual([SET])
    expect(told).toContain('The run had only some of the cases')
  })

  test('let a contraction be spelt out', async () => {
    const denying = (order: string, euros: number) => ({
      conversation: [
        { ...refundTurn(order, euros), final_response: { parts: [{ text: "You aren't charged." }] } },
      ],
    })
    const project = shop(CALLS_ONLY, {
      [SET]: shopSet(denying('lamp', 20), denying('desk', 45), denying('sofa', 70)),
    })
    const exitWith = async (WORDING: string) => (await evaluate(project, [], { env: { WORDING } })).exit
    await exitWith("You aren't charged.")
    await audit(project, ['--add-checks'])
    expect([await exitWith('You are not charged.'), await exitWith('You are charged.')]).toEqual([0, 1])
  })

  test('do not water down rules whose threshold forgives a turn', async () => {
    const gate = { thresholds: { rules: 0.5 }, rules: { answer_contains: 'refunded' } }
    const twoTurns = { conversation: [refundTurn('lamp', 20), refundTurn('lamp', 30)], gate }
    const project = await evaluated(CALLS_ONLY, { [SET]: shopSet(twoTurns) })
    await audit(project, ['--add-checks'])
    expect(JSON.parse(project.read(SET)).eval_cases[0].gate).toEqual(gate)
    expect(JSON.parse(project.read(CONFIG))).toEqual(CALLS_ONLY)
  })

  test('do not take 25 for 5', async () => {
    const project = await evaluated(CALLS_ONLY)
    await audit(project, ['--add-checks'])
    expect(
      (await evaluate(project, [], { env: { WORDING: 'I refunded 1#0 euros.' } })).results!.cases.map(
        ({ status }) => status,
      ),
    ).toEqual(['FAILED', 'FAILED', 'FAILED'])
  })

  test('leave a tool free that the case lets the agent call as it likes', async () => {
    const turn = refundTurn('lamp', 20)
    const onlyRefunds = {
      conversation: [
        { ...turn, intermediate_data: { tool_uses: turn.intermediate_data.tool_uses.slice(1) } },
      ],
    }
    const loose = { criteria: { tool_trajectory_avg_score: { threshold: 1, match_type: 'IN_ORDER' } } }
    const project = await evaluated(loose, { [SET]: shopSet(onlyRefunds) })
    await audit(project, ['--add-checks'])
    const [lamp, desk] = JSON.parse(project.read(SET)).eval_cases
    expect(lamp.gate.rules.call_counts).toEqual({ refund: { max: 1 } })
    expect(desk.gate.rules.call_counts).toEqual({ find: { max: 1 }, refund: { max: 1 } })
  })

  test("never take the place of the config's own rules", async () => {
    const project = await evaluated({ ...CALLS_ONLY, gate: { rules: { answer_contains: 'refunded' } } })
    await audit(project, ['--add-checks'])
    expect((await audit(project, ['--min-caught', '1'])).exit).toBe(0)
    expect((await evaluate(project, [], { env: { WORDING: 'I kept # euros.' } })).exit).toBe(1)
  })

  test('are not offered to a case that would skip them', async () => {
    const skipping = { gate: { skip: [{ metric: 'rules', reason: 'Not here.' }] } }
    const project = await evaluated(
      { ...CALLS_ONLY, gate: { rules: { forbidden_tools: 'wipe' } } },
      { [SET]: shopSet(skipping) },
    )
    const { found } = await audit(project, ['--add-checks'])
    const closedIn = found.holes
      .flatMap(({ missed }) => missed)
      .filter(({ isClosed }) => isClosed)
      .map(({ id }) => id)
    expect([...new Set(closedIn)]).toEqual(['desk', 'sofa'])
    expect(JSON.parse(project.read(SET)).eval_cases[0].gate).toEqual(skipping.gate)
  })
})
