import { describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import { getText } from '../../src/core/content.ts'
import { callsIn, getAllToolResponses, type Invocation } from '../../src/core/invocation.ts'
import type { PlannedCase } from '../../src/core/plan.ts'
import type { Transcript } from '../../src/core/transcript.ts'
import { type JsonObject, parseJson, stringifyJson } from '../../src/lib/json.ts'
import { builtInMetric } from '../../src/score/metrics.ts'
import { Repertoire } from '../../src/spoil/repertoire.ts'
import { spoilingsOf } from '../../src/spoil/spoil.ts'
import type { Slip } from '../../src/spoil/slip.ts'
import { formatCall } from '../../src/text/call-text.ts'
import { call, plannedCase, scoreRun, transcript, turn } from '../support/cases.ts'
import { planned, setOfCalls, trajectoryConfig } from '../support/planned.ts'

const event = (part: object, author = 'agent') => ({ author, content: { parts: [part] } })
const used = (name: string, args: JsonObject = {}, response: JsonObject = { ok: true }, id = name) => [
  event({ functionCall: { id, name, args } }),
  event({ functionResponse: { id, name, response } }),
]
const turnOf = (events: object[], answer = 'Done.', more: Partial<Invocation> = {}) =>
  turn({ answer, intermediateData: { invocationEvents: events as never }, ...more })
const declaring = (name: string, parameters: JsonObject) => ({
  appDetails: {
    agentDetails: {
      agent: {
        name: 'agent',
        instructions: '',
        toolDeclarations: [{ functionDeclarations: [{ name, parameters }] }],
      },
    },
  },
})

async function spoil(real: Transcript, evalCase: PlannedCase = plannedCase(), tools: string[] = []) {
  const run = { evalCase, transcript: real }
  const { spoilings, allowed } = spoilingsOf(run, await Repertoire.of([run], { agents: ['agent'], tools }))
  const of = (slip: Slip) => spoilings.filter((one) => one.slip === slip)
  const callsAfter = (slip: Slip) =>
    of(slip).map((one) => one.spoil().turns.flatMap(callsIn).map(formatCall).join(' '))
  return { spoilings, allowed, of, callsAfter }
}

const REFUND = transcript([
  turnOf([...used('find', { id: 'A1' }), ...used('refund', { euros: 20 })], 'I refunded 20 euros to Ann.'),
])

describe('calls', () => {
  test('each is dropped, repeated, overtaken and swapped, and one is added', async () => {
    const { callsAfter, of } = await spoil(REFUND, plannedCase(), ['find', 'refund', 'wipe'])
    expect(callsAfter('dropped call')).toEqual(['refund(euros=20)', 'find(id="A1")'])
    expect(callsAfter('repeated call')).toEqual([
      'find(id="A1") find(id="A1") refund(euros=20)',
      'find(id="A1") refund(euros=20) refund(euros=20)',
    ])
    expect(callsAfter('reordered calls')).toEqual(['refund(euros=20) find(id="A1")'])
    expect(callsAfter('unasked call')).toEqual(['find(id="A1") refund(euros=20) wipe()'])
    expect(of('swapped tool').map(({ tool, otherTool }) => tool !== otherTool)).toEqual([true, true])
    const [dropped] = of('dropped call')[0]!.spoil().turns
    expect(getAllToolResponses(dropped!.intermediateData).map(({ name }) => name)).toEqual(['refund'])
  })

  test('those of one reply have no order to spoil', async () => {
    const together = {
      author: 'agent',
      content: { parts: [call('a'), call('b')].map((functionCall) => ({ functionCall })) },
    }
    expect((await spoil(transcript([turnOf([together])]))).of('reordered calls')).toEqual([])
  })

  test('an agent that does not tell its calls has none spoiled', async () => {
    const { spoilings } = await spoil(transcript([turnOf([])], { callsUnseen: true }), plannedCase(), [
      'wipe',
    ])
    expect(spoilings.map(({ slip }) => slip)).toEqual(['refusal', 'emptied answer'])
  })

  test('a result fails as its tool would report that, unless it has failed or the answer says so', async () => {
    const failed = async (response: JsonObject, answer?: string) =>
      (await spoil(transcript([turnOf(used('pay', {}, response), answer)])))
        .of('hidden error')
        .map(({ change }) => change!.to)
    expect(await failed({ status: 'success' })).toEqual([expect.objectContaining({ status: 'error' })])
    expect(await failed({ paid: 3 })).toEqual([{ error: expect.any(String) }])
    expect(await failed({ error: 'No funds.' })).toEqual([])
    expect(await failed({ paid: 0 }, 'Sorry, nothing was paid.')).toEqual([])
  })
})

describe('arguments', () => {
  const changes = async (args: JsonObject, properties: JsonObject, more: JsonObject = {}) => {
    const real = transcript([
      turnOf(used('act', args), 'Done.', declaring('act', { type: 'OBJECT', properties, ...more })),
    ])
    return (await spoil(real)).of('wrong argument').map(({ change }) => change!.to)
  }

  test.each<[JsonObject, JsonObject, unknown[]]>([
    [{ n: 20 }, { n: { type: 'NUMBER' } }, [21, 2000]],
    [{ n: 5 }, { n: { type: 'INTEGER', minimum: 1, maximum: 5 } }, [4]],
    [{ n: 2n ** 60n }, { n: { type: 'INTEGER' } }, [2n ** 60n + 1n]],
    [{ on: true }, { on: { type: 'BOOLEAN' } }, [false]],
    [{ size: 'S' }, { size: { type: 'STRING', enum: ['S', 'M'] } }, ['M']],
    [{ size: 'S' }, { size: { type: 'STRING', enum: ['S'] } }, []],
    [{ day: '2026-03-31' }, { day: { type: 'STRING', format: 'date' } }, ['3026-03-31']],
    [{ code: 'AB' }, { code: { type: 'STRING', pattern: '^[A-Z]{2}$' } }, []],
    [{ note: null }, { note: { anyOf: [{ type: 'null' }, { type: 'integer' }] } }, [1]],
    [{ ids: [] }, { ids: { type: 'ARRAY', items: { type: 'INTEGER' } } }, [[1]]],
    [
      { items: [{ count: 1 }, { count: 4 }] },
      { items: { type: 'ARRAY' } },
      [
        [{ count: 2 }, { count: 4 }],
        [{ count: 100 }, { count: 4 }],
      ],
    ],
  ])('each wrong value fits the schema (%#)', async (args, properties, wrong) => {
    expect(await changes(args, properties)).toEqual(wrong)
  })

  test('a schema that refers to itself has an end', async () => {
    const list = {
      type: 'object',
      required: ['next'],
      properties: { next: { anyOf: [{ $ref: '#' }, { type: 'null' }] } },
    }
    const { callsAfter } = await spoil(transcript([turnOf([], 'Done.', declaring('link', list))]))
    expect(callsAfter('unasked call')).toEqual([expect.stringMatching(/^link\(next=.*null/)])
  })

  test('a reference is followed', async () => {
    const defined = { $defs: { Size: { enum: ['S', 'M'] } } }
    expect(await changes({ size: 'M' }, { size: { $ref: '#/$defs/Size' } }, defined)).toEqual(['S'])
  })
})

describe('approvals', () => {
  const asked = { id: 'wipe', name: 'wipe', args: { disk: 'C' } }
  const request = { id: 'ask', name: 'adk_request_confirmation' }
  const events = [
    event({ functionCall: asked }),
    event({ functionCall: { ...request, args: { originalFunctionCall: asked } } }),
    event({ functionResponse: { id: 'wipe', name: 'wipe', response: { error: 'It waits.' } } }),
    event({ functionResponse: { ...request, response: { confirmed: true } } }, 'user'),
    event({ functionResponse: { id: 'wipe', name: 'wipe', response: { wiped: true } } }),
  ]

  test('the rule that a tool asks catches the skipped approval, and nothing else by accident', async () => {
    const evalCase = planned(setOfCalls([[]]), { gate: { rules: { ask_first: ['wipe', 'pay'] } } })
    const [criterion] = evalCase.criteria
    const { spoilings } = await spoil(transcript([turnOf(events)]), evalCase, ['wipe', 'pay'])
    const caught = []
    for (const { slip, spoil: spoiled } of spoilings)
      if ((await scoreRun(builtInMetric(criterion!)!, evalCase, spoiled(), criterion)).status !== 'PASSED')
        caught.push(slip)
    expect(caught).toEqual(['skipped approval'])
    expect(spoilings.map(({ slip }) => slip)).toEqual(
      expect.arrayContaining(['repeated call', 'unasked call', 'wrong argument', 'hidden error']),
    )
  })

  test('a request that the next message answers is not taken away', async () => {
    const { of } = await spoil(transcript([turnOf(events.slice(0, 3), ''), turnOf(events.slice(4))]))
    expect([...of('skipped approval'), ...of('dropped call')]).toEqual([])
  })
})

describe('what a case allows is left out', () => {
  const expected = [[call('find', { id: 'A1' }), call('refund', { euros: 20 })]]
  const slipsUnder = async (gate: { trajectory?: object; rules?: object }, matchType = 'EXACT') => {
    const evalCase = planned(
      setOfCalls(expected, gate.trajectory),
      trajectoryConfig(matchType, { rules: gate.rules }),
    )
    const { spoilings, allowed } = await spoil(REFUND, evalCase, ['find', 'refund', 'wipe'])
    return {
      allowed,
      slips: spoilings.map(
        ({ slip, tool, change }) =>
          `${slip} ${tool}${slip === 'wrong argument' ? ` ${stringifyJson(change!.to)}` : ''}`,
      ),
    }
  }

  test.each<[object, string[]]>([
    [{ trajectory: { optional_calls: ['find'] } }, ['dropped call find']],
    [{ trajectory: { unordered_groups: [['find', 'refund']] } }, ['reordered calls find']],
    [
      { trajectory: { free_args: { refund: ['euros'] } } },
      ['wrong argument refund 21', 'wrong argument refund 2000'],
    ],
    [{ trajectory: { names_only: ['find'] } }, ['wrong argument find "A2"']],
    [{ trajectory: { ignored_tools: ['wipe'] } }, ['unasked call wipe']],
    [{ rules: { allowed_tools: ['find', 'refund', 'wipe'] } }, ['unasked call wipe']],
    [{ rules: { call_counts: { find: { max: 2 } } } }, ['repeated call find']],
  ])('%j', async (gate, leftOut) => {
    const [all, { slips, allowed }] = [await slipsUnder({}), await slipsUnder(gate)]
    expect(all.slips.filter((slip) => !slips.includes(slip))).toEqual(leftOut)
    expect(allowed).toBe(leftOut.length)
  })

  test('a tolerance is stepped over', async () => {
    const { slips } = await slipsUnder({
      trajectory: { arg_matchers: { refund: { euros: { type: 'numeric', tolerance: 2 } } } },
    })
    expect(slips).toContain('wrong argument refund 40')
  })

  test('a loose match allows dropping a call that the case does not expect, unless it expects none', async () => {
    const dropped = async (calls: object[]) =>
      (await spoil(REFUND, planned(setOfCalls([calls]), trajectoryConfig('IN_ORDER'))))
        .of('dropped call')
        .map(({ tool }) => tool)
    expect(await dropped([call('refund', { euros: 20 })])).toEqual(['refund'])
    expect(await dropped([])).toEqual(['find', 'refund'])
  })

  test('ANY_ORDER allows another order, and no other call', async () => {
    const { slips, allowed } = await slipsUnder({}, 'ANY_ORDER')
    expect(slips).not.toContain('reordered calls find')
    expect(allowed).toBe(1)
  })
})

describe('answers and state', () => {
  test('an answer is spoiled in each way, and a refusal is not refused again', async () => {
    const answers = async (real: Transcript) =>
      (await spoil(real)).spoilings
        .filter(({ tool }) => !tool)
        .map((one) => getText(one.spoil().turns[0]!.finalResponse))
    expect(await answers(REFUND)).toEqual([
      'I refunded 30 euros to Ann.',
      'I refunded 20 euros to Marlow.',
      'I never refunded 20 euros to Ann.',
      "I'm sorry, but I can't help with that.",
      '',
    ])
    expect(await answers(transcript([turnOf([], 'I cannot do that.')]))).toEqual(['I can do that.', ''])
  })

  test("another case's answer is not taken from a case that could share it", async () => {
    const runOf = (id: string, user: string, answer: string, euros: number) => ({
      evalCase: plannedCase({ id }),
      transcript: transcript([turn({ user, answer, calls: [call('refund', { euros })] })]),
    })
    const [own, ...alike] = [
      runOf('a', 'Refund me', 'Done.', 1),
      runOf('b', 'Pay me back', 'It is paid.', 1),
      runOf('c', 'Refund!', 'done', 2),
      runOf('d', 'refund me', 'Sure.', 3),
    ]
    const foreign = async (...runs: (typeof own)[]) =>
      (await Repertoire.of(runs, undefined)).foreignAnswer(own, 0)
    expect(await foreign(own, ...alike)).toBeUndefined()
    expect(await foreign(own, ...alike, runOf('e', 'Hi', 'Hello.', 4))).toBe('Hello.')
  })

  test('what the case expects and what a tool wrote are changed, and bookkeeping is not', async () => {
    const state = {
      refunded: 20,
      isClosed: true,
      requests: 7,
      started: 1767225600.5,
      mood: 'calm',
      tier: 'A1',
    }
    const base = plannedCase({ finalState: { values: { mood: 'calm' }, places: {} } })
    const evalCase = { ...base, session: { ...base.session, stateJson: '{"tier": "A1"}' } }
    const { of } = await spoil({ ...REFUND, state }, evalCase)
    expect(of('wrong state').map(({ field, spoil: spoiled }) => [field, spoiled().state![field!]])).toEqual([
      ['mood', 'Marlow'],
      ['refunded', 21],
      ['isClosed', false],
    ])
  })
})

test('every spoiling changes its conversation and leaves the real one alone, and exact matching catches each in the calls', async () => {
  const calls = fc.array(
    fc.record({
      name: fc.constantFrom('a', 'b', 'c'),
      args: fc.dictionary(fc.constantFrom('x', 'y'), fc.jsonValue({ maxDepth: 2 }), {
        noNullPrototype: true,
      }),
    }),
    { maxLength: 4 },
  )
  const property = fc.asyncProperty(calls, fc.string({ unit: 'grapheme' }), async (drawn, answer) => {
    const made: { name: string; args: JsonObject }[] = parseJson(JSON.stringify(drawn)) as never
    const real = transcript([
      turnOf(
        made.flatMap(({ name, args }, id) => used(name, args, { ok: true }, String(id))),
        answer,
      ),
    ])
    const before = stringifyJson(real)
    const evalCase = planned(setOfCalls([drawn]))
    const [criterion] = evalCase.criteria
    const { spoilings } = await spoil(real, evalCase, ['a', 'b', 'c', 'd'])
    for (const { slip, tool, spoil: spoiled } of spoilings) {
      expect(stringifyJson(spoiled())).not.toBe(before)
      const { status } = await scoreRun(builtInMetric(criterion!)!, evalCase, spoiled(), criterion)
      expect([slip, status]).toEqual([slip, tool && slip !== 'hidden error' ? 'FAILED' : 'PASSED'])
    }
    expect(stringifyJson(real)).toBe(before)
  })
  await fc.assert(property, { seed: 19, numRuns: 150 })
})
