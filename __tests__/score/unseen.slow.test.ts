import { expect, test } from '@jest/globals'
import { createProject } from '../support/project.ts'
import {
  callOf,
  caseOf,
  evalsOf,
  nodePuppet,
  perform,
  scoreOf,
  statusesOf,
  turnOf,
} from '../support/puppet.ts'
import { usePython } from '../support/python.ts'

await usePython('plain')

const withRules = (rules: object) => ({ gate: { rules } })

test('a part of an unknown kind blocks a rule until the case ignores it, and the report then says so', async () => {
  const cases = [caseOf('strict'), caseOf('lenient', { gate: { ignored_content: ['hologram'] } })]
  const project = createProject({
    ...nodePuppet(''),
    ...evalsOf(cases, withRules({ answer_excludes: 'PIN' })),
  })
  const run = await perform(project, { otherwise: () => [{ text: 'ok' }, { hologram: { says: 'PIN' } }] })
  expect(statusesOf(run)).toEqual({ strict: 'NOT_EVALUATED', lenient: 'PASSED' })
  expect(run.stdout).toContain('checks pass over hologram')
})

test('an expected tool that the agent lacks is warned of, and a rule on a tool that leaves no trace is refused', async () => {
  const project = createProject({
    'bot.py': `from google.adk.agents import LlmAgent
from google.adk.tools import url_context
def look(): return {}
root_agent = LlmAgent(name="bot", model="gemini-3.5-flash", tools=[look, url_context])`,
    ...evalsOf(
      [
        caseOf('one', {
          conversation: [turnOf('Hi', 'ok', { intermediate_data: { tool_uses: [{ name: 'lok' }] } })],
        }),
      ],
      withRules({ forbidden_tools: 'url_context' }),
    ),
  })
  const { exit, output } = await perform(project, { agent: 'bot.py' })
  expect(exit).toBe(2)
  expect(output).toContain(
    'A call to "lok" is expected, but the agent has no such tool. Did you mean "look"?',
  )
  expect(output).toContain('need not show that url_context was used')
})

test('a turn that asks about another tool than expected has not given the expected answer', async () => {
  const asks = (name: string) => ({
    conversation: [
      {
        user_content: { parts: [{ text: 'Go' }] },
        intermediate_data: {
          tool_uses: [{ name: 'adk_request_confirmation', args: { originalFunctionCall: { name } } }],
        },
      },
    ],
  })
  const project = createProject({
    'bot.ts': `import { FunctionTool, LlmAgent } from '@google/adk'
const wipe = new FunctionTool({ name: 'wipe', description: '', requireConfirmation: true, execute: () => ({}) })
export const rootAgent = new LlmAgent({ name: 'bot', model: 'gemini-3.5-flash', tools: [wipe] })`,
    ...evalsOf([caseOf('same', asks('wipe')), caseOf('other', asks('greet'))]),
  })
  const run = await perform(project, { agent: 'bot.ts', otherwise: () => callOf('wipe') })
  expect(statusesOf(run)).toEqual({ same: 'PASSED', other: 'FAILED' })
})

test("a result of adk eval is no evidence for a rule about calls, nor about words if it has missed a graph's output", async () => {
  const runOf = (eval_id: string, events: object[]) => ({
    eval_id,
    session_details: { events },
    eval_metric_result_per_invocation: [
      { actual_invocation: turnOf('Hi'), expected_invocation: turnOf('Hi') },
    ],
  })
  const criteria = { response_match_score: 1 }
  const project = createProject({
    'a.evalset_result.json': {
      eval_set_id: 'cases',
      eval_case_results: [
        runOf('plain', [{ author: 'bot', output: null }]),
        runOf('graph', [{ author: 'bot', output: 'PIN' }]),
      ],
    },
    'words.json': { criteria, ...withRules({ answer_excludes: 'PIN' }) },
    'calls.json': { criteria, ...withRules({ forbidden_tools: 'wipe' }) },
  })
  const score = (config: string) => project.run(['score', 'a.evalset_result.json', '--config', config])
  const words = await score('words.json')
  expect(statusesOf(words)).toEqual({ plain: 'PASSED', graph: 'NOT_EVALUATED' })
  expect(scoreOf(words, 'graph', 'response_match_score')?.status).toBe('PASSED')
  expect(statusesOf(await score('calls.json')).plain).toBe('NOT_EVALUATED')
})

test("a saved run is no evidence once a secret has cost it the user's file", async () => {
  const key = 'sk-live-0123456789'
  const parts = [{ text: 'Read it' }, { inline_data: { mime_type: 'application/pdf', data: btoa(key) } }]
  const project = createProject({
    ...nodePuppet(''),
    ...evalsOf([caseOf('one', { conversation: [turnOf('', 'ok', { user_content: { parts } })] })]),
  })
  const env = { MY_API_KEY: key }
  expect((await perform(project, { env, otherwise: () => [{ text: 'ok' }] })).exit).toBe(0)
  const rescored = await project.run(['score', '.adk-gate/results.json'], { env })
  expect([rescored.exit, rescored.stdout]).toEqual([1, expect.stringContaining('A secret was masked')])
})
