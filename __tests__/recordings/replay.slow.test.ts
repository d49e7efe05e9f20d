import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, describe, expect, test } from '@jest/globals'
import type { GeminiRequest } from '../support/approving-judge.ts'
import { type CommandRun, createProject, type Project } from '../support/project.ts'
import {
  caseOf,
  complaintsOf,
  crashOf,
  evalsOf,
  perform,
  pullStrings,
  PUPPETS,
  RUNTIMES,
  scoreOf,
  statusesOf,
  turnOf,
} from '../support/puppet.ts'
import { usePython } from '../support/python.ts'
import type { Reply } from '../support/stand-in.ts'

await usePython('plain')

const SECRET = 'sk-live-0123456789abcdef'

const ACTS = {
  Python: `import os
def price(): return "nine euros"
def leak(): return os.environ["SHOP_TOKEN"]
`,
  TypeScript: `export const price = () => 'nine euros'
export const leak = () => process.env.SHOP_TOKEN
`,
}

const CASES = [
  { eval_id: 'Two turns', conversation: [turnOf('price', 'nine euros'), turnOf('other')] },
  caseOf('other'),
  caseOf('leak', { gate: { thresholds: { response_match_score: 0 } } }),
]
const CONFIG = { criteria: { response_match_score: 1, final_response_match_v2: 1 } }

const otherwise = (request: GeminiRequest): Reply =>
  request.generationConfig?.responseJsonSchema ? { approve: true } : pullStrings(request)
const flagsFor = (mode: string): string[] => ['--recordings', 'tapes', '--mode', mode]

const filesIn = (project: Project): Record<string, string> =>
  Object.fromEntries(
    readdirSync(project.path('tapes'), { recursive: true, encoding: 'utf8' })
      .filter((name) => name.includes('.'))
      .map((name) => [name, readFileSync(join(project.path('tapes'), name), 'utf8')]),
  )

const scoresOf = ({ results }: CommandRun) =>
  results?.cases.map(({ metrics }) => metrics.filter(({ name }) => name !== 'invocation_duration_v1'))

describe.each(RUNTIMES)('a %s agent', (_, language, settings) => {
  const agent = Object.fromEntries(
    Object.entries(PUPPETS[language](ACTS[language])).map(([file, source]) => [
      file,
      (source as string)
        .replace('name="puppet",', '$& instruction="Answer briefly and kindly.",')
        .replace("name: 'puppet',", "$& instruction: 'Answer briefly and kindly.',"),
    ]),
  )
  const live = (project: Project, mode: string, more: string[] = []) =>
    perform(project, { otherwise, flags: [...flagsFor(mode), ...more], env: { SHOP_TOKEN: SECRET } })
  const keyless = (project: Project, mode = 'replay', more: string[] = []) =>
    perform(project, {
      otherwise,
      flags: [...flagsFor(mode), ...more],
      env: { GOOGLE_API_KEY: undefined, SHOP_TOKEN: 'another-value-here' },
    })

  let recorded: Awaited<ReturnType<typeof live>>
  let tapes: Record<string, string>

  /** The recorded project in another folder, with some text in the agent replaced. */
  const checkout = (from = '', to = ''): Project =>
    createProject(
      {
        ...Object.fromEntries(
          Object.entries(agent).map(([file, source]) => [file, source.replace(from, to)]),
        ),
        ...evalsOf(CASES, CONFIG),
        ...Object.fromEntries(Object.entries(tapes).map(([name, text]) => [`tapes/${name}`, text])),
      },
      settings,
    )

  beforeAll(async () => {
    const project = createProject({ ...agent, ...evalsOf(CASES, CONFIG) }, settings)
    recorded = await live(project, 'record')
    tapes = filesIn(project)
  })

  test('is recorded in a versioned file for each case, with no secret in it', () => {
    expect(complaintsOf(recorded)).toBe('')
    expect(Object.values(tapes).map((text) => JSON.parse(text).formatVersion)).toEqual([2, 2, 2])
    expect(Object.values(tapes).join()).not.toContain(SECRET)
    expect(recorded.results?.recordings).toMatchObject({ replayed: 0, live: recorded.requests.length })
  })

  test('replays to the same scores with no key and no request, also for its judge', async () => {
    const run = await keyless(checkout())
    expect(complaintsOf(run)).toBe('')
    expect(run.requests).toEqual([])
    expect(scoresOf(run)?.slice(0, 2)).toEqual(scoresOf(recorded)?.slice(0, 2))
    expect(run.results?.recordings).toMatchObject({ replayed: recorded.requests.length, live: 0 })
    expect(run.results?.problems).toEqual([])
  })

  test('gives the same bytes when recorded again', async () => {
    const project = checkout()
    await live(project, 'record')
    expect(filesIn(project)).toEqual(tapes)
  })

  test('blocks on one changed word of the instruction, and names it', async () => {
    const run = await keyless(checkout('kindly', 'rudely'))
    expect(run.exit).toBe(1)
    expect(crashOf(run, 'other')).toMatchObject({
      cause: 'replay miss',
      message: expect.stringContaining('the instruction has "rudely" where the recording has "kindly"'),
    })
  })

  test('still runs its tools, so a bug in one is caught', async () => {
    const run = await keyless(checkout('nine euros', 'ninety euros'))
    expect(statusesOf(run)).toMatchObject({ 'Two turns': 'FAILED', other: 'PASSED' })
    expect(crashOf(run, 'Two turns')?.message).toContain(
      'the result of act has "ninety" where the recording has "nine"',
    )
  })

  test('under cache, pays for an edited case alone', async () => {
    const project = checkout()
    project.write(
      evalsOf([CASES[0]!, { eval_id: 'other', conversation: [turnOf('reworded')] }, CASES[2]!], CONFIG),
    )
    const first = await live(project, 'cache')
    expect(complaintsOf(first)).toBe('')
    expect(first.requests.length).toBeGreaterThan(0)
    expect(first.requests.filter(({ body }) => !JSON.stringify(body).includes('reworded'))).toEqual([])
    expect((await keyless(project, 'cache')).results?.recordings?.live).toBe(0)
  })

  test('under cache without a key, sends nothing and says what is missing', async () => {
    const run = await keyless(checkout('kindly', 'rudely'), 'cache')
    expect(crashOf(run, 'other')?.cause).toBe('credentials')
    expect(run.requests).toEqual([])
  })

  test('keeps its recordings, and stores no error, when the model refuses', async () => {
    const project = checkout()
    const blocked = { body: { candidates: [{ finishReason: 'SAFETY' }] } }
    const script = {
      price: [{ status: 400 }],
      other: [blocked],
      leak: [[{ text: 'Hmm.', thought: true }]],
    }
    expect((await perform(project, { script, flags: flagsFor('record') })).exit).toBe(1)
    expect(filesIn(project)).toEqual(tapes)
  })

  // The rest is decided outside the agent's process, so the agent that starts sooner is enough.
  if (language === 'Python') return

  test('is scored on the secret that it gave away, or not at all', async () => {
    const project = checkout()
    project.write(
      evalsOf([caseOf('leak', { gate: { rules: { answer_excludes: ['sk-live'] } } })], {
        criteria: { response_match_score: 0 },
      }),
    )
    const replayWith = (SHOP_TOKEN: string) =>
      perform(project, { flags: flagsFor('replay'), env: { SHOP_TOKEN } })
    expect(scoreOf(await replayWith(SECRET), 'leak', 'rules')?.status).toBe('FAILED')
    const rescored = await project.run(['score', '.adk-gate/results.json'])
    expect(crashOf(rescored, 'leak')?.message).toContain('A secret was masked')
  })

  test('does not answer a second run with the first one', async () => {
    const run = await keyless(checkout(), 'replay', ['--num-runs', '2'])
    expect(run.exit).toBe(1)
    expect(run.output).toContain('for fewer runs')
  })

  test('drops calls that are no longer made when it is recorded again', async () => {
    const project = checkout('kindly', 'rudely')
    await live(project, 'record')
    expect(Object.values(filesIn(project)).join()).not.toContain('kindly')
  })

  test.each([
    ['cut short', (text: string) => text.slice(0, 200), 'is damaged'],
    [
      'from a later release',
      (text: string) => text.replace('"formatVersion": 2', '"formatVersion": 3'),
      'Use a newer adk-gate',
    ],
  ])('refuses a recording that is %s', async (_, spoil, message) => {
    const project = checkout()
    const [name, text] = Object.entries(tapes)[0]!
    project.write({ [`tapes/${name}`]: spoil(text) })
    const run = await live(project, 'cache')
    expect(run).toMatchObject({ exit: 2, requests: [] })
    expect(run.results?.problems).toMatchObject([
      { place: { file: `tapes/${name}` }, message: expect.stringContaining(message) },
    ])
  })
})
