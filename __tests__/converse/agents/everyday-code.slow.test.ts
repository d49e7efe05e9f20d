// Code that works when ADK runs it alone, and must work here too.
import { describe, expect, test } from '@jest/globals'
import { createProject } from '../../support/project.ts'
import {
  caseOf,
  complaintsOf,
  crashOf,
  evalsOf,
  LANGUAGES,
  nodePuppet,
  perform,
  pythonPuppet,
  scoreOf,
  statusesOf,
  turnOf,
} from '../../support/puppet.ts'
import { usePython } from '../../support/python.ts'
import { HEATING, heatTo, obey } from './heating.ts'

await usePython('plain')

const metricsIn = (module: string, ...names: string[]) => ({
  criteria: Object.fromEntries(names.map((name) => [name, 1])),
  custom_metrics: Object.fromEntries(
    names.map((name) => [name, { code_config: { name: `${module || name}.check` } }]),
  ),
})

describe('in Python', () => {
  test("an agent runs its own event loop on import, and a metric in the agent's folder uses its connection and an alarm", async () => {
    const project = createProject({
      ...pythonPuppet('import asyncio\nasyncio.run(asyncio.sleep(0))\n', 'home'),
      'home/checks.py': `import signal, sqlite3
from google.adk.evaluation.evaluator import EvalStatus, EvaluationResult, PerInvocationResult
database = sqlite3.connect(":memory:")

def check(metric, actual, expected, scenario):
    signal.signal(signal.SIGALRM, signal.SIG_IGN)
    [score] = database.execute("select 1").fetchone()
    turns = [PerInvocationResult(actual_invocation=turn, score=score, eval_status=EvalStatus.PASSED) for turn in actual]
    return EvaluationResult(overall_score=score, overall_eval_status=EvalStatus.PASSED, per_invocation_results=turns)
`,
      ...evalsOf(['a', 'b', 'c'], metricsIn('agent.checks', 'stored')),
    })
    expect(complaintsOf(await perform(project, { agent: 'home' }))).toBe('')
  })

  test('a workflow of plain functions is scored, in the App that its package exports', async () => {
    const project = createProject({
      'flow/__init__.py': 'from .deploy import app\n',
      'flow/agent.py': `from google.adk import Workflow
def step(node_input): return "done"
root_agent = Workflow(name="flow", edges=[("START", step)])
`,
      'flow/deploy.py': `from google.adk.apps import App
from google.adk.plugins import BasePlugin
from .agent import root_agent

class Greeter(BasePlugin):
    async def before_run_callback(self, *, invocation_context): print("plugin ran")

app = App(name="flow", root_agent=root_agent, plugins=[Greeter("greeter")])
`,
      ...evalsOf(['go'], { criteria: { tool_trajectory_avg_score: 1 } }),
    })
    const run = await perform(project, { agent: 'flow' })
    expect(complaintsOf(run)).toBe('')
    expect(run.results?.cases[0]?.runs[0]?.transcript.printed).toContain('plugin ran')
  })

  test('strict mocks allow a tool that only edits the prompt', async () => {
    const source = `from google.adk.agents import LlmAgent
from google.adk.tools import preload_memory
root_agent = LlmAgent(name="a", model="gemini-3.5-flash", tools=[preload_memory])
`
    const project = createProject({
      'agent/agent.py': source,
      ...evalsOf(['go'], { gate: { mocks: { strict: true } } }),
    })
    expect(complaintsOf(await perform(project, { otherwise: () => [{ text: 'ok' }] }))).toBe('')
  })

  test('the time limit runs while one call hangs and its sibling waits for a place', async () => {
    const source = `import asyncio
from google.adk.agents import LlmAgent, ParallelAgent
from google.adk.models import BaseLlm

class Busy(Exception):
    code = 429

class Stuck(BaseLlm):
    tried: bool = False

    async def generate_content_async(self, llm_request, stream=False):
        await asyncio.sleep(600 if self.tried else 0.1)
        self.tried = True
        raise Busy()
        yield

root_agent = ParallelAgent(name="both", sub_agents=[LlmAgent(name=name, model=Stuck(model="m")) for name in "ab"])
`
    const run = await perform(createProject({ 'agent/agent.py': source, ...evalsOf(['go']) }), {
      flags: ['--timeout', '2'],
    })
    expect(crashOf(run, 'go')?.cause).toBe('timeout')
  })
})

describe('in TypeScript', () => {
  test("a tool returns a line separator, imports one module twice at once, and uses a compiled package's default", async () => {
    const project = createProject({
      ...nodePuppet(`import greet from 'compiled'
export const separator = () => 'ok\\u2028'
export const compiled = () => greet()
export const twice = async () => ((await Promise.all([1, 2].map(async () => (await import('./slow.js')).value))).join() === '1,1' ? 'ok' : 'no')
`),
      'agent/slow.ts': 'await new Promise((done) => setTimeout(done, 50))\nexport const value = 1\n',
      'package.json': { type: 'commonjs' },
      'node_modules/compiled/index.js': 'exports.__esModule = true\nexports.default = () => "ok"\n',
      ...evalsOf([
        'separator',
        'compiled',
        'twice',
        caseOf('long_id', {
          gate: { mocks: { tools: [{ name: 'act', response: { result: 'ok', id: 2n ** 62n } }] } },
        }),
      ]),
    })
    expect(complaintsOf(await perform(project))).toBe('')
  })

  test('two metrics that share a module both see it whole', async () => {
    const metric = `import { evaluationResult } from 'adk-gate'
import { LIMIT } from './limit.js'
const most = LIMIT
export const check = (metric, actual) => evaluationResult(metric, actual, { passed: !(45 > most) })
`
    const project = createProject({
      ...nodePuppet(''),
      'evals/limit.ts': 'await new Promise((done) => setTimeout(done, 300))\nexport const LIMIT = 30\n',
      'evals/first.ts': metric,
      'evals/second.ts': metric,
      ...evalsOf(['go'], metricsIn('', 'first', 'second')),
    })
    const run = await perform(project)
    expect(['first', 'second'].map((name) => scoreOf(run, 'go', name)?.status)).toEqual(['FAILED', 'FAILED'])
  })
})

describe.each(LANGUAGES)('in %s', (language) => {
  test('a wrapped agent whose model is gone crashes the case, though ADK may carry on', async () => {
    const cases = [caseOf('heat', { conversation: [turnOf(heatTo(21))] })]
    const project = createProject({
      ...HEATING[language],
      ...evalsOf(cases, { criteria: { response_match_score: 0 } }),
    })
    const run = await perform(project, {
      otherwise: (request) => {
        const last = request.contents?.at(-1)?.parts?.[0]
        return last?.functionResponse
          ? [{ text: 'ok' }]
          : last?.text.startsWith('set_')
            ? { status: 404 }
            : obey(request)
      },
    })
    expect(statusesOf(run)).toEqual({ heat: 'FAILED' })
    expect(crashOf(run, 'heat')?.message).toContain('was not found')
  })

  test('a misspelt argument in a rule or a mock is refused', async () => {
    const puppet = language === 'Python' ? pythonPuppet('') : nodePuppet('')
    const gate = {
      rules: { tool_arguments: { act: { properties: { nam: { const: 'go' } } } } },
      mocks: { tools: [{ name: 'act', args: { names: 'go' }, error: 'Closed.' }] },
    }
    const run = await perform(createProject({ ...puppet, ...evalsOf(['go'], { gate }) }))
    expect(run.results?.problems.map(({ message }) => message)).toEqual([
      expect.stringContaining('"nam", which is no argument of act. Did you mean "name"?'),
      expect.stringContaining('act has no argument "names"'),
    ])
  })
})
