import { join } from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { ROOT } from '../../../../scripts/root.ts'
import { createProject } from '../../../support/project.ts'
import { usePython } from '../../../support/python.ts'
import { serve } from '../remote/servers.ts'
import { NODE_AGENTS, PYTHON_AGENTS } from './agents.ts'
import { type Play, play, swapsOf } from './harness.ts'

const PYTHON = await usePython('plain', 'eval', 'v1', 'v140', 'a2a')

const [OLD, NEW] = ['gemini-old', 'gemini-2.5-new']

const inPython =
  (python: string) =>
  (name: string, swaps: string[], rest: Partial<Play> = {}, env = {}) =>
    play(
      createProject({ 'shop/agents.py': PYTHON_AGENTS }),
      {
        agent: `shop/agents.py:${name}`,
        swaps: swapsOf(...swaps),
        ...rest,
        options: { python, ...rest.options },
      },
      env,
    )

const inNode =
  (nodeModules: true | 'oldest ADK') =>
  (name: string, swaps: string[], rest: Partial<Play> = {}) =>
    play(createProject({ 'agents.mjs': NODE_AGENTS }, { nodeModules }), {
      agent: `agents.mjs:${name}`,
      swaps: swapsOf(...swaps),
      ...rest,
    })

const NEWEST = [
  ['Python', inPython(PYTHON.plain)],
  ['TypeScript', inNode(true)],
] as const

const OLDER = [
  ['Python 1.12', inPython(PYTHON.v1)],
  ['Python 1.40', inPython(PYTHON.v140)],
  ['TypeScript 0.2', inNode('oldest ADK')],
] as const

const instead = (other: string, model = NEW): string[] => [
  `The agent's model was replaced with ${model}, but ${other} was called in its place.`,
]

describe.each([...NEWEST, ...OLDER])('every ADK: %s', (_, run) => {
  test('every agent gets the model, in runs side by side, and a model object keeps its key', async () => {
    const { called, lanes, results, requests } = await run('team()', [NEW], { messages: ['One', 'Two'] })
    expect(results).toEqual([`I am ${NEW}`, `I am ${NEW}`])
    expect([called, lanes]).toEqual([Array(10).fill(NEW), Array(10).fill(NEW)])
    expect(requests.filter(({ headers }) => headers['x-goog-api-key'] === 'own-key')).toHaveLength(6)
  })

  test('a swap for one agent leaves another that has the same model object', async () => {
    expect((await run('team()', [`helper=${NEW}`])).called).toEqual([OLD, NEW, OLD, OLD, OLD])
  })

  test("a callback's own call stays as it is, and the name that it sets does not hold", async () => {
    const { called, lanes, results } = await run('meddling()', [NEW])
    expect({ called, lanes, results }).toEqual({
      called: ['gemini-aside', NEW],
      lanes: ['gemini-aside', NEW],
      results: [`I am ${NEW}`],
    })
  })
})

describe.each(NEWEST)('%s', (_, run) => {
  test('a swap covers those that inherit, also from above the agent that is evaluated', async () => {
    const { called } = await run('family()', [`parent=${NEW}`], { options: { agentName: 'steps' } })
    expect(called).toEqual([NEW, OLD])
  })

  test('a swap that names an agent wins over one for all', async () => {
    const { lanes } = await run('family()', ['acme-big', `heir=${NEW}`], { options: { agentName: 'steps' } })
    expect(lanes).toEqual([NEW, 'acme-big'])
  })

  test('a built-in tool sees the new model', async () => {
    const { requests } = await run('searching()', [NEW])
    expect(requests.map(({ body }) => body)).toMatchObject([{ tools: [{ googleSearch: {} }] }])
  })

  test("a graph's node in an App is swapped, and a judge is not", async () => {
    const { called, lanes } = await run('graph()', [NEW], { judge: 'acme-judge' })
    expect({ called, lanes }).toEqual({ called: [NEW], lanes: [NEW, 'acme-judge'] })
  })

  test("an agent that only a graph's function knows of can be named", async () => {
    expect((await run('dynamic()', [`one=${NEW}`])).called).toEqual([NEW])
  })

  test("another model may rewrite the new one's answer", async () => {
    const { called, results } = await run('rewriting()', [NEW])
    expect({ called, results }).toEqual({ called: [NEW, 'gemini-aside'], results: ['I am gemini-aside'] })
  })

  test('headers stay with their provider', async () => {
    expect((await run('signed()', [NEW])).requests[0]?.headers['x-key']).toBe('secret')
    expect((await run('signed()', ['acme-big'])).results).toEqual(['I am acme-big'])
  })

  test('a model that falls back or routes is replaced whole, with the settings of its member', async () => {
    const { requests } = await run('guarded()', [NEW])
    expect(requests).toMatchObject([{ model: NEW, headers: { 'x-goog-api-key': 'own-key' } }])
  })

  test.each([
    ['a callback', 'routing()', 'gemini-aside'],
    ['a custom agent', 'asking()', 'gemini-aside'],
    ["a model's subclass", 'falling()', 'gemini-spare'],
    ["an agent's subclass", 'choosing()', 'gemini-chosen'],
  ])('a run is spoiled if %s has another model answer', async (_who, agent, other) => {
    expect((await run(agent, [NEW])).results).toEqual(instead(other))
  })

  test.each([
    ['one()', ['nonesuch'], /knows no model "nonesuch".*LLMRegistry.register/],
    ['team()', [`helpr=${NEW}`], /no agent named "helpr".*Did you mean "helper"/],
    ['team()', [`maker=${NEW}`], /"maker" has no model of its own.*Name one of: front, helper, back/],
    ['empty()', [NEW], /no model for .* to replace/],
    ['plain', [NEW], /A plain function/],
  ])('%s is refused with %j', async (agent, swaps, message) => {
    expect(await run(agent, swaps)).toMatchObject({ refused: expect.stringMatching(message), called: [] })
  })
})

test.each(['python', 'typescript'])("the %s sample's own class gives way to Gemini", async (language) => {
  const project = createProject(join(ROOT, 'samples', language))
  const { results } = await play(project, { agent: 'home_automation', swaps: swapsOf(NEW) })
  expect(results).toEqual([`I am ${NEW}`])
})

test('a YAML agent is swapped', async () => {
  const project = createProject({ 'shop/root_agent.yaml': `name: shop\nmodel: ${OLD}\ninstruction: Help.\n` })
  expect((await play(project, { agent: 'shop', swaps: swapsOf(NEW) })).called).toEqual([NEW])
})

test('an agent at a URL is refused, and so is a swap for all that a remote sub-agent would miss', async () => {
  const atUrl = await play(createProject(), { agent: 'http://127.0.0.1:0', swaps: swapsOf(NEW) })
  expect(atUrl.refused).toMatch(/An agent at a URL/)
  expect((await inPython(PYTHON.a2a)('remote()', [NEW])).refused).toMatch(`"far" calls its model outside`)
})

test('a run is spoiled if an error callback falls back, or the server answers with the old model', async () => {
  const run = inPython(PYTHON.plain)
  expect((await run('rescued()', ['gemini-broken'])).results).toEqual(
    instead('gemini-spare', 'gemini-broken'),
  )
  expect((await run('one()', ['gemini-ignored'])).results).toEqual(instead(OLD, 'gemini-ignored'))
})

describe('LiteLLM', () => {
  test.each(['plain', 'v1', 'v140'] as const)('is asked for where it is missing: %s', async (name) => {
    expect((await inPython(PYTHON[name])('one()', ['openai/new'])).refused).toMatch(/pip install litellm/)
  })

  test.each([
    ['lite()', 'openai/new', ['/gateway/chat/completions', 'Bearer gateway-key']],
    ['lite()', 'deepseek/new', ['/deepseek/chat/completions', 'Bearer deepseek-key']],
    ['signed()', 'deepseek/new', ['/deepseek/chat/completions', 'Bearer deepseek-key']],
  ])('%s with %s has the address and the key of that provider alone', async (agent, model, [path, key]) => {
    const choices = [{ index: 0, finish_reason: 'stop', message: { role: 'assistant', content: 'Hi' } }]
    const provider = await serve(() => ({ id: 'x', model: 'new', choices }))
    const env = {
      GATEWAY: `${provider.url}/gateway`,
      DEEPSEEK_API_BASE: `${provider.url}/deepseek`,
      DEEPSEEK_API_KEY: 'deepseek-key',
    }
    const { lanes, results } = await inPython(PYTHON.eval)(agent, [model], {}, env)
    provider.close()
    expect({ lanes, results }).toEqual({ lanes: [model], results: ['Hi'] })
    expect(provider.requests).toMatchObject([
      { path, headers: { authorization: key }, body: expect.stringMatching(/"model": ?"new"/) },
    ])
    expect(provider.requests[0]?.headers['x-key']).toBeUndefined()
  })
})
