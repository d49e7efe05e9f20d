// An agent that does what each case's message names: it calls that function of the test's `acts` module,
// through a real model call and a real tool, and answers with what the function returned.
import type { CaseResult } from '../../src/core/case-result.ts'
import type { Fault } from '../../src/core/fault.ts'
import type { GeminiRequest } from './approving-judge.ts'
import type { ExecuteOptions } from './execute.ts'
import type { CommandRun, Project, ProjectFiles, ProjectSettings } from './project.ts'
import { type Reply, type StandInOptions, startStandIn } from './stand-in.ts'

export const pythonPuppet = (acts: string, folder = 'agent'): ProjectFiles => ({
  [`${folder}/__init__.py`]: 'from . import agent\n',
  [`${folder}/acts.py`]: acts,
  [`${folder}/agent.py`]: `from google.adk.agents import Agent
from . import acts

def act(name: str) -> dict:
    """Does what is named."""
    return {"result": getattr(acts, name, lambda: None)() or "ok"}

root_agent = Agent(name="puppet", model="gemini-3.5-flash", tools=[act])
`,
})

export const nodePuppet = (acts: string, folder = 'agent'): ProjectFiles => ({
  [`${folder}/acts.ts`]: acts,
  [`${folder}/agent.ts`]: `import { FunctionTool, LlmAgent } from '@google/adk'
import * as acts from './acts.js'

const act = new FunctionTool({
  name: 'act',
  description: 'Does what is named.',
  parameters: { type: 'OBJECT', properties: { name: { type: 'STRING' } } },
  execute: async ({ name }) => ({ result: (await acts[name]?.()) ?? 'ok' }),
})

export const rootAgent = new LlmAgent({ name: 'puppet', model: 'gemini-3.5-flash', tools: [act] })
`,
})

export const PUPPETS = { Python: pythonPuppet, TypeScript: nodePuppet }
export const LANGUAGES = ['Python', 'TypeScript'] as const

/** Each language, and TypeScript again on the oldest supported ADK: a title, the language and the project's settings. */
export const RUNTIMES: [string, (typeof LANGUAGES)[number], ProjectSettings][] = [
  ['Python', 'Python', {}],
  ['TypeScript', 'TypeScript', {}],
  ['TypeScript (oldest ADK)', 'TypeScript', { nodeModules: 'oldest ADK' }],
]

export const callOf = (name: string, args: object = {}): object[] => [{ functionCall: { name, args } }]

export function pullStrings({ contents = [] }: GeminiRequest): Reply {
  const last: { text?: string; functionResponse?: { response?: { result?: string } } } =
    contents.at(-1)?.parts?.[0] ?? {}
  const response = last.functionResponse?.response
  return response
    ? [{ text: response.result ?? JSON.stringify(response) }]
    : callOf('act', { name: last.text })
}

export const turnOf = (message: string, answer = 'ok', rest: object = {}): object => ({
  user_content: { role: 'user', parts: [{ text: message }] },
  final_response: { role: 'model', parts: [{ text: answer }] },
  ...rest,
})

/** A case whose one message is its id, and that expects the answer "ok". */
export const caseOf = (id: string, rest: object = {}): object => ({
  eval_id: id,
  conversation: [turnOf(id)],
  ...rest,
})

export const evalSetOf = (cases: (string | object)[], id = 'cases'): object => ({
  eval_set_id: id,
  eval_cases: cases.map((one) => (typeof one === 'string' ? caseOf(one) : one)),
})

export const evalsOf = (cases: (string | object)[], config: object = {}): ProjectFiles => ({
  'evals/cases.evalset.json': evalSetOf(cases),
  'evals/test_config.json': { criteria: { response_match_score: 1 }, ...config },
})

export interface Performance extends ExecuteOptions, StandInOptions {
  agent?: string
  evalset?: string
  flags?: string[]
}

/** Runs `adk-gate eval` against a stand-in that pulls the puppet's strings wherever the script is silent. */
export async function perform(project: Project, performance: Performance = {}) {
  const { agent = 'agent', evalset = 'evals', flags = [], env, ...rest } = performance
  const standIn = await startStandIn({ otherwise: pullStrings, ...rest })
  try {
    const run = await project.run(['eval', agent, evalset, ...flags], {
      ...rest,
      env: { ...standIn.env, ...env },
    })
    return { ...run, requests: standIn.requests }
  } finally {
    standIn.close()
  }
}

export function caseIn(run: CommandRun, id: string): CaseResult {
  const found = run.results?.cases.find((result) => result.id === id)
  if (!found) throw new Error(`There is no result for ${id}. The run printed:\n${run.output}`)
  return found
}

export const transcriptOf = (run: CommandRun, id: string) => caseIn(run, id).runs[0]!.transcript

export const crashOf = (run: CommandRun, id: string): Fault | undefined => transcriptOf(run, id).crash

export const scoreOf = (run: CommandRun, id: string, metric: string) =>
  caseIn(run, id).runs[0]!.scores[metric]

export const statusesOf = ({ results }: CommandRun): Record<string, string> =>
  Object.fromEntries((results?.cases ?? []).map(({ id, status }) => [id, status]))

/** Nothing if the run passed; else all that it printed, so that a failing test shows why. */
export const complaintsOf = ({ exit, output }: CommandRun): string => (exit === 0 ? '' : `${exit}\n${output}`)
