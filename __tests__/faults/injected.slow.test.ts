// The rule, end to end, under seeded mixes of faults: a case passes if and only if nothing lasting befell it.
import { readFileSync, rmSync } from 'node:fs'
import { describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import { globSync } from 'tinyglobby'
import { type GeminiRequest, promptOf, schemaOf } from '../support/approving-judge.ts'
import { type CommandRun, createProject, type Project } from '../support/project.ts'
import { evalsOf, LANGUAGES, pullStrings, PUPPETS, turnOf } from '../support/puppet.ts'
import { usePython } from '../support/python.ts'
import { type Reply, startStandIn } from '../support/stand-in.ts'
import { type Mishap, MISHAPS, startUnreliableNetwork } from './unreliable-network.ts'

await usePython('plain')

const CODE = {
  Python: {
    acts: `import os, signal, time
def killed(): os.kill(os.getpid(), signal.SIGKILL)
def exits(): os._exit(0)
def hangs(): time.sleep(600)
def wrong(): return "no"
`,
    'evals/checks.py': `import os, signal, time
from google.adk.evaluation.evaluator import EvalStatus, EvaluationResult, PerInvocationResult

def check(metric, actual, expected, scenario):
    said = actual[-1].user_content.parts[0].text
    if "metric killed" in said: os.kill(os.getpid(), signal.SIGKILL)
    if "metric hangs" in said: time.sleep(600)
    if "metric throws" in said: raise ValueError("no")
    turns = [PerInvocationResult(actual_invocation=turn, score=1, eval_status=EvalStatus.PASSED) for turn in actual]
    return EvaluationResult(overall_score=1, overall_eval_status=EvalStatus.PASSED, per_invocation_results=turns)
`,
  },
  TypeScript: {
    acts: `export const killed = () => process.kill(process.pid, 'SIGKILL')
export const exits = () => process.exit(0)
export const hangs = () => new Promise(() => {})
export const wrong = () => 'no'
`,
    'evals/checks.ts': `import { evaluationResult, getText } from 'adk-gate'

export async function check(metric, actual) {
  const said = getText(actual.at(-1).userContent)
  if (said.includes('metric killed')) process.kill(process.pid, 'SIGKILL')
  if (said.includes('metric hangs')) await new Promise(() => {})
  if (said.includes('metric throws')) throw new Error('no')
  return evaluationResult(metric, actual, { passed: true })
}
`,
  },
}

const CONFIG = {
  criteria: {
    response_match_score: 1,
    check: 1,
    final_response_match_v2: { threshold: 1, judge_model_options: { num_samples: 1 } },
  },
  custom_metrics: { check: { code_config: { name: 'checks.check' } } },
}

const IN_AGENT = ['killed', 'exits', 'hangs', 'wrong']
const LASTING = [
  ...IN_AGENT,
  'metric killed',
  'metric hangs',
  'metric throws',
  'judge silent',
  'judge cut short',
  'judge refuses',
]
const PASSING = Object.keys(MISHAPS).flatMap((mishap) => [`agent meets ${mishap}`, `judge meets ${mishap}`])

/** A fault in the agent is named by the first message, and all are named, with the case, by the second. */
const caseWith = (faults: string[], index: number) => ({
  eval_id: `case_${index}`,
  conversation: [
    turnOf(faults.find((fault) => IN_AGENT.includes(fault)) ?? 'hello'),
    turnOf(`<${index}: ${faults.join(', ')}>`),
  ],
  gate: faults.some((fault) => fault.endsWith('hangs')) ? { timeout: 4 } : {},
})

function reply(request: GeminiRequest): Reply {
  if (!schemaOf(request)) return pullStrings(request)
  const prompt = promptOf(request)
  if (prompt.includes('judge silent')) return { body: { candidates: [{ finishReason: 'STOP' }] } }
  if (prompt.includes('judge refuses')) return { status: 400 }
  const cutShort = { content: { parts: [{ text: '{"reasoning": "It' }] }, finishReason: 'MAX_TOKENS' }
  return prompt.includes('judge cut short') ? { body: { candidates: [cutShort] } } : { approve: true }
}

async function evaluate(project: Project, flags: string[] = []): Promise<CommandRun> {
  const standIn = await startStandIn({ otherwise: reply })
  const struck = new Set<string>()
  const network = await startUnreliableNetwork(standIn.url, (body) => {
    const who = body.includes('responseJsonSchema') ? 'judge' : 'agent'
    const [, index, mishap] =
      new RegExp(`(\\d+): [^>]*?${who} meets (${Object.keys(MISHAPS).join('|')})`).exec(body) ?? []
    return mishap && !struck.has(who + index) && struck.add(who + index) ? (mishap as Mishap) : undefined
  })
  const env = { ...standIn.env, GOOGLE_GEMINI_BASE_URL: network.url }
  return project
    .run(['eval', 'agent', 'evals', ...flags], { env })
    .finally(() => (network.close(), standIn.close()))
}

function projectWith(language: keyof typeof CODE, mix: string[][]): Project {
  const { acts, ...metric } = CODE[language]
  return createProject({ ...PUPPETS[language](acts), ...metric, ...evalsOf(mix.map(caseWith), CONFIG) })
}

function expectTheRule({ exit, results, output }: CommandRun, mix: string[][]): void {
  const due = mix.map((faults, index) => [
    `case_${index}`,
    faults,
    !faults.some((fault) => LASTING.includes(fault)),
  ])
  expect(
    results?.cases.map(({ id, status }, index) => [id, mix[index], status === 'PASSED']) ?? output,
  ).toEqual(due)
  for (const { runs } of results?.cases ?? []) {
    expect(runs.map(({ scores }) => Object.keys(scores).slice(0, 3))).toEqual([Object.keys(CONFIG.criteria)])
  }
  expect(exit).toBe(due.every(([, , passes]) => passes) ? 0 : 1)
}

describe.each(LANGUAGES)('with a %s agent and metric', (language) => {
  const seed = LANGUAGES.indexOf(language) + 1

  test('every fault alone, and random mixes of them, block just the cases that they befall', async () => {
    const mixes = fc.sample(fc.subarray([...LASTING, ...PASSING], { maxLength: 3 }), { seed, numRuns: 8 })
    const mix = [[], ...LASTING.map((fault) => [fault]), ...mixes]
    expectTheRule(await evaluate(projectWith(language, mix)), mix)
  })

  test('faults that pass leave the gate green', async () => {
    const mix = [
      ...PASSING.map((fault) => [fault]),
      ...fc.sample(fc.subarray(PASSING, { maxLength: 3 }), { seed, numRuns: 4 }),
    ]
    expectTheRule(await evaluate(projectWith(language, mix)), mix)
  })
})

const DAMAGE: Record<string, (text: string, at: number) => string | undefined> = {
  deleted: () => undefined,
  emptied: () => '',
  'cut short': (text, at) => text.slice(0, at % (text.length - 2)),
  'short of a call': (text, at) => {
    const { calls, ...rest } = JSON.parse(text)
    return JSON.stringify({ ...rest, calls: calls.toSpliced(at % calls.length, 1) })
  },
  'left with answers that are no answers': (text) =>
    JSON.stringify(JSON.parse(text), (key, value) => (key === 'answer' ? 7 : value)),
}

test('a replay with a damaged recording never passes', async () => {
  const project = projectWith('TypeScript', [[], []])
  const inMode = (mode: string): Promise<CommandRun> =>
    evaluate(project, ['--recordings', 'tapes', '--mode', mode])
  await inMode('record')
  expect((await inMode('replay')).exit).toBe(0)

  const files = globSync('tapes/**/*.json', { cwd: project.dir }).sort()
  const places = fc.sample(fc.nat(), { seed: 3, numRuns: Object.keys(DAMAGE).length })
  for (const [index, [how, damage]] of Object.entries(DAMAGE).entries()) {
    const file = files[places[index]! % files.length]!
    const whole = readFileSync(project.path(file), 'utf8')
    const damaged = damage(whole, places[index]!)
    if (damaged === undefined) rmSync(project.path(file))
    else project.write({ [file]: damaged })
    const { exit, output } = await inMode('replay')
    expect({ how, passed: exit === 0, output }).toEqual({
      how,
      passed: false,
      output: expect.stringMatching(/recording/),
    })
    project.write({ [file]: whole })
  }
})
