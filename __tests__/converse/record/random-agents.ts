// Builds an agent from a description in the session's state, in either language. Its model is part of it, and does
// what the description says: one place in the tree calls the tool `mark`, and one utters the phrase.
import fc from 'fast-check'

export const PHRASE = 'the code is xyzzy'

/** A leaf, or a way of putting agents together. */
export interface Shape {
  kind: string
  name: string
  children: Shape[]
  /** How a leaf leaves the mark, and how it says the phrase, if it does. */
  marks?: string
  says?: string
}

const MARKS = ['model', 'streamed', 'callback', 'inner tool']
const SAYS = ['answer', 'chunks', 'before a call', 'callback', 'result', 'file']

const leavesOf = (shape: Shape): Shape[] =>
  shape.children.length > 0 ? shape.children.flatMap(leavesOf) : [shape]

const { tree } = fc.letrec<{ tree: Shape }>((self) => ({
  tree: fc.oneof(
    { maxDepth: 3, depthSize: 'medium' },
    fc.record({ kind: fc.constant('leaf'), name: fc.constant(''), children: fc.constant([]) }),
    ...['sequential', 'parallel', 'loop', 'transfer', 'agent tool'].map((kind) =>
      fc.record({
        kind: fc.constant(kind),
        name: fc.constant(''),
        children: fc.array(self('tree'), {
          minLength: 1,
          maxLength: ['transfer', 'agent tool'].includes(kind) ? 1 : 2,
        }),
      }),
    ),
  ),
}))

/** ADK takes a graph only as the root. Its last nodes may be a tool and a function. */
const root = fc.oneof(
  { arbitrary: tree, weight: 2 },
  {
    arbitrary: fc.record({
      kind: fc.constant('graph'),
      name: fc.constant(''),
      children: fc.tuple(
        tree,
        fc.constantFrom('tool node', 'function node').map((kind) => ({ kind, name: '', children: [] })),
      ),
    }),
    weight: 1,
  },
)

export const randomAgents = fc
  .tuple(root, fc.nat(), fc.nat(), fc.constantFrom(...MARKS), fc.constantFrom(...SAYS))
  .map(([given, marker, speaker, marks, says]) => {
    let count = 0
    const named = (shape: Shape): Shape => ({
      ...shape,
      name: `part${count++}`,
      children: shape.children.map(named),
    })
    const shape = named(given)
    const leaves = leavesOf(shape)
    const last = leaves.at(-1)!
    const agents = leaves.filter(({ kind }) => kind === 'leaf')
    ;(last.kind === 'tool node' ? last : agents[marker % agents.length]!).marks = marks
    ;(last.kind === 'function node' ? last : agents[speaker % agents.length]!).says = says
    return shape
  })
  // ADK for Python lets an agent that is a graph's node give only one message.
  .filter(
    ({ kind, children }) =>
      kind !== 'graph' || (children[0]?.says !== 'callback' && children[0]?.kind !== 'transfer'),
  )

/** What an agent inside a tool says goes to the model outside, and not to the user. */
export const speaksToUser = (shape: Shape): boolean =>
  shape.says !== undefined || (shape.kind !== 'agent tool' && shape.children.some(speaksToUser))

const PYTHON = `import json

from google.adk import Workflow
from google.adk.agents import LlmAgent, LoopAgent, ParallelAgent, SequentialAgent
from google.adk.models import BaseLlm, LlmResponse
from google.adk.tools import AgentTool, FunctionTool
from google.genai.types import Content, Part

PHRASE = "${PHRASE}"

def said(*parts):
    return Content(role="model", parts=[Part(text=p) if isinstance(p, str) else p for p in parts])

def call(name, **args):
    return Part.from_function_call(name=name, args=args)

class Scripted(BaseLlm):
    model: str = "scripted"
    replies: list

    async def generate_content_async(self, llm_request, stream=False):
        for response in self.replies.pop(0) if self.replies else [LlmResponse(content=said("Done."))]:
            yield response

def whole(*parts):
    return [LlmResponse(content=said(*parts))]

def create(shape, marks_file):
    def mark():
        with open(marks_file, "a") as file:
            file.write("x")
        return {}

    tool = FunctionTool(mark)

    async def relay(tool_context):
        return await tool.run_async(args={}, tool_context=tool_context)

    async def act(how: str, tool_context):
        if how == "file":
            await tool_context.save_artifact("note.txt", Part.from_bytes(data=PHRASE.encode(), mime_type="text/plain"))
        tool_context.actions.skip_summarization = how == "result"
        return {"note": PHRASE if how == "result" else "Fine."}

    def leaf(name, marks=None, says=None, **_):
        async def before(callback_context):
            if marks == "callback":
                await tool.run_async(args={}, tool_context=callback_context)

        replies = {
            "model": [whole(call("mark"))],
            "streamed": [[LlmResponse(content=said(call("mark")), partial=True), *whole(call("mark"))]],
            "inner tool": [whole(call("relay"))],
        }.get(marks, []) + {
            "answer": [whole(PHRASE)],
            "chunks": [[LlmResponse(content=said(chunk), partial=True) for chunk in (PHRASE[:14], PHRASE[14:])]],
            "before a call": [whole(PHRASE, call("act", how="idle"))],
            "result": [whole(call("act", how="result"))],
            "file": [whole(call("act", how="file"))],
        }.get(says, [])
        return LlmAgent(
            name=name,
            model=Scripted(replies=replies),
            tools=[tool, relay, act],
            before_agent_callback=before,
            after_agent_callback=lambda callback_context: said(PHRASE) if says == "callback" else None,
        )

    def build(shape):
        name, parts = shape["name"], [build(child) for child in shape["children"]]
        match shape["kind"]:
            case "leaf": return leaf(**shape)
            case "sequential": return SequentialAgent(name=name, sub_agents=parts)
            case "parallel": return ParallelAgent(name=name, sub_agents=parts)
            case "loop": return LoopAgent(name=name, sub_agents=parts, max_iterations=2)
            case "transfer":
                replies = [whole(call("transfer_to_agent", agent_name=parts[0].name))]
                return LlmAgent(name=name, model=Scripted(replies=replies), sub_agents=parts)
            case "agent tool":
                replies = [whole(call(parts[0].name, request="Go."))]
                return LlmAgent(name=name, model=Scripted(replies=replies), tools=[AgentTool(parts[0])])
            case "tool node": return tool
            case "function node":
                def publish(node_input): return PHRASE
                return publish
            case "graph":
                def clear(node_input): return {}
                return Workflow(name=name, edges=[("START", parts[0], clear, parts[1])])

    return build(json.loads(shape))
`

const TYPESCRIPT = `import { appendFileSync } from 'node:fs'
import * as adk from '@google/adk'

const PHRASE = '${PHRASE}'
const said = (...parts) => ({ role: 'model', parts: parts.map((p) => (typeof p === 'string' ? { text: p } : p)) })
const call = (name, args = {}) => ({ functionCall: { name, args } })
const whole = (...parts) => [{ content: said(...parts) }]

class Scripted extends adk.BaseLlm {
  constructor(replies) {
    super({ model: 'scripted' })
    this.replies = replies
  }
  async *generateContentAsync() {
    yield* this.replies.shift() ?? whole('Done.')
  }
}

export function create({ shape, marks_file }) {
  const toolOf = (name, execute) => new adk.FunctionTool({ name, description: name, execute })
  const tool = toolOf('mark', () => (appendFileSync(marks_file, 'x'), {}))
  const relay = toolOf('relay', (args, toolContext) => tool.runAsync({ args, toolContext }))
  const act = toolOf('act', async ({ how }, context) => {
    if (how === 'file')
      await context.saveArtifact('note.txt', { inlineData: { mimeType: 'text/plain', data: btoa(PHRASE) } })
    context.actions.skipSummarization = how === 'result'
    return { note: how === 'result' ? PHRASE : 'Fine.' }
  })

  function leaf({ name, marks, says }) {
    const marking = {
      model: [whole(call('mark'))],
      streamed: [[{ content: said(call('mark')), partial: true }, ...whole(call('mark'))]],
      'inner tool': [whole(call('relay'))],
    }
    const saying = {
      answer: [whole(PHRASE)],
      chunks: [[PHRASE.slice(0, 14), PHRASE.slice(14)].map((chunk) => ({ content: said(chunk), partial: true }))],
      'before a call': [whole(PHRASE, call('act', { how: 'idle' }))],
      result: [whole(call('act', { how: 'result' }))],
      file: [whole(call('act', { how: 'file' }))],
    }
    return new adk.LlmAgent({
      name,
      model: new Scripted([...(marking[marks] ?? []), ...(saying[says] ?? [])]),
      tools: [tool, relay, act],
      beforeAgentCallback: async (toolContext) => void (marks === 'callback' && (await tool.runAsync({ args: {}, toolContext }))),
      afterAgentCallback: () => (says === 'callback' ? said(PHRASE) : undefined),
    })
  }

  function build(shape) {
    const { name } = shape
    const subAgents = shape.children.map(build)
    const [first, second] = subAgents
    switch (shape.kind) {
      case 'leaf': return leaf(shape)
      case 'sequential': return new adk.SequentialAgent({ name, subAgents })
      case 'parallel': return new adk.ParallelAgent({ name, subAgents })
      case 'loop': return new adk.LoopAgent({ name, subAgents, maxIterations: 2 })
      case 'transfer':
        return new adk.LlmAgent({ name, subAgents, model: new Scripted([whole(call('transfer_to_agent', { agentName: first.name }))]) })
      case 'agent tool':
        return new adk.LlmAgent({ name, tools: [new adk.AgentTool({ agent: first })], model: new Scripted([whole(call(first.name, { request: 'Go.' }))]) })
      case 'tool node': return tool
      case 'function node': return adk.node(() => PHRASE, { name: 'publish' })
      case 'graph':
        return new adk.Workflow({ name, edges: [['START', first, adk.node(() => ({}), { name: 'clear' }), second]] })
    }
  }
  return build(JSON.parse(shape))
}
`

export const BUILDERS = {
  Python: { file: 'random_agent.py', source: PYTHON },
  TypeScript: { file: 'random_agent.ts', source: TYPESCRIPT },
}
