// LiteLLM takes seconds to import, so one live run and one replay show everything.
import { randomUUID } from 'node:crypto'
import { beforeAll, expect, test } from '@jest/globals'
import { type CommandRun, createProject } from '../../support/project.ts'
import { caseOf, complaintsOf, crashOf, evalsOf, perform, statusesOf } from '../../support/puppet.ts'
import { usePython } from '../../support/python.ts'
import { serve } from './remote/servers.ts'

const PYTHON = await usePython('eval')

/** The case that HEATED names gets a model with another temperature. */
const AGENT = `import os
from google.adk.agents import LlmAgent
from google.adk.models.lite_llm import LiteLlm

def echo(value) -> dict:
    """Echoes."""
    return {"said": repr(value)}

def create(case):
    model = LiteLlm("openai/small", max_retries=0, temperature=float(case == os.environ.get("HEATED")))
    return LlmAgent(name="echo", model=model, tools=[echo])
`

/** Calls the tool with a float and a new id, and then says whether a float came back. */
function completionOf(body: string): object {
  const last = JSON.parse(body).messages.at(-1)
  const call = {
    id: `call_${randomUUID()}`,
    type: 'function',
    function: { name: 'echo', arguments: '{"value": 21.0}' },
  }
  const message =
    last.role === 'tool' ? { content: last.content.includes('21.0') ? 'ok' : 'lost' } : { tool_calls: [call] }
  const choices = [{ index: 0, finish_reason: 'stop', message: { role: 'assistant', ...message } }]
  return { id: 'x', model: 'small', choices }
}

let models: string[]
let recorded: CommandRun
let replayed: CommandRun

beforeAll(async () => {
  const provider = await serve(({ body }, response) => {
    if (provider.requests.length > 1) return completionOf(body)
    response.statusCode = 429
    response.setHeader('retry-after', '1')
    return { error: { message: 'Slow down.' } }
  })
  const cases = ['same', 'heated'].map((id) => caseOf(id, { session_input: { state: { case: id } } }))
  const project = createProject({ 'lite.py': AGENT, ...evalsOf(cases) })
  const inMode = (mode: string, env: Record<string, string>) =>
    perform(project, {
      agent: 'lite.py:create()',
      flags: ['--python', PYTHON.eval, '--recordings', 'tapes', '--mode', mode],
      env: { OPENAI_BASE_URL: `${provider.url}/v1`, GOOGLE_API_KEY: undefined, ...env },
    })

  recorded = await inMode('record', { OPENAI_API_KEY: 'loopback' })
  provider.close()
  models = provider.requests.map(({ body }) => JSON.parse(body).model)
  replayed = await inMode('replay', { HEATED: 'heated' })
})

test('a LiteLLM model is called, and asked again after a 429', () => {
  expect(complaintsOf(recorded)).toBe('')
  // Two calls in each case, and the one that was refused.
  expect(models).toEqual(Array(5).fill('small'))
})

test('it replays, though its provider mints new call ids, and a float stays a float', () => {
  expect(statusesOf(replayed)).toEqual({ same: 'PASSED', heated: 'FAILED' })
  expect(replayed.results?.faults).toEqual([])
})

test('its own settings are part of the key', () => {
  expect(crashOf(replayed, 'heated')?.message).toContain('the configuration has "1"')
})
