/** What the host and its workers say to each other, in either language: one JSON message a line. */
import type { Content, Part } from '../core/content.ts'
import type { InvocationEvent } from '../core/invocation.ts'
import type { AdkRequest, AdkResponse, AdkRoute, ModelFailure, ModelSetup } from '../core/model.ts'
import type { SessionInput } from '../core/plan.ts'
import type { PromptRevision } from '../core/revision.ts'
import type { ConversationScenario } from '../core/scenario.ts'
import type { GoogleLogin } from '../core/tape.ts'
import type { Json, JsonObject } from '../lib/json.ts'
import type { EvalMetric } from '../metric-api/custom-metric.ts'

/** How a worker reaches the host, and proves who it is. */
export interface Ticket {
  port: number
  secret: string
}

export const TICKET_VARIABLE = 'ADK_GATE_TICKET'

/** Every process that a run starts inherits a variable whose name starts like this, and can be found by it. */
export const BRAND_PREFIX = 'ADK_GATE_RUN_'

/** Under `--watch`, the file to which workers append a `FileNote` a line. */
export const FILE_LOG_VARIABLE = 'ADK_GATE_FILE_LOG'

export type FileNote =
  | [kind: 'read' | 'held' | 'heldOwn' | 'written', path: string, stamp: string]
  | [kind: 'adk', url: string, worker: 'shared' | 'alone']

/** Holds a `Relocation` as JSON, in every process of an agent that runs as it was at a commit. */
export const RELOCATION_VARIABLE = 'ADK_GATE_RELOCATION'

/** Its paths are absolute, with links resolved. */
export interface Relocation {
  checkout: string
  /** The commit's files. */
  copy: string
  /** The folders of the copy's Python projects, by the names of their distributions. */
  projects: Record<string, string>
  /** The folder whose sitecustomize.py leads Python to the copy. */
  site: string
  /** To this a process appends each file of the working tree that it was about to read in place of the commit's. */
  strays: string
}

/** Tells a worker to load ADK before it has any work. For Node, it lists the copies. */
export const SPARE_VARIABLE = 'ADK_GATE_SPARE'

/** Tells a Node worker that it will run several cases side by side. */
export const SHARED_FLAG = '--shared'

/** A worker passes on printed text in pieces, since a message has a limit. */
export const PRINTED_PIECE = 2 ** 20

/** A request has a method and an id, a notice only a method, and a reply only an id. */
export interface Message {
  id?: number
  job?: number
  method?: string
  params?: unknown
  result?: unknown
  error?: WorkerError
}

export interface WorkerError {
  message: string
  /** The traceback. */
  detail?: string
  /** The innermost spot in the user's own code, as an absolute path. */
  file?: string
  line?: number
  /** The worker found the problem itself, and `message` says all that there is to say. */
  refusal?: true
}

export interface FunctionAddress {
  module: string
  name: string
  /** The module's file, and the folder of `searchPath` that holds it. Unset for an installed module. */
  file?: string
  root?: string
  searchPath: string[]
  /** The text of a Python module that a config holds. */
  source?: string
}

export interface SetupAddress extends FunctionAddress {
  /** In the config or the eval set, as an absolute path. */
  namedAt: { file: string; line?: number }
}

/** What the user's code may not do while it is imported, where no recording and no mock can stand in. */
export interface OffLimits {
  models: boolean
  tools: string[] | 'all'
  /** In a replay, and not only on import. Python then has a stand-in for the login that it would ask for there. */
  metadataServer: boolean
}

/** A model to call in the place of the one that an agent has. */
export interface ModelSwap {
  model: string
  /** Unset means every agent that no other swap names. */
  agent?: string
}

/** The swap that names an agent, or else the one for all. */
export const swapFor = (name: string, swaps: ModelSwap[] = []): ModelSwap | undefined =>
  swaps.find(({ agent }) => agent === name) ?? swaps.find(({ agent }) => !agent)

/** An agent has been given `model`, under the name that its calls will have. */
export interface SwappedAgent {
  agent: string
  model: string
  was: string
}

/** Where an agent is, and how to get it from its module. */
export interface AgentAddress {
  path: string
  /** The name after the colon. Unset means ADK's conventions. */
  export?: string
  /** The export is called, with the case's initial state, and returns the agent. */
  factory?: boolean
  stateJson: string
  agentName?: string
  /** Only a conversation and its inspection heed them. */
  swaps?: ModelSwap[]
  offLimits?: OffLimits
  /** They run before it is imported, the outermost first. */
  setups?: SetupAddress[]
}

export interface StartParams {
  agent: AgentAddress
  /** The eval set's file is as reports show it. */
  case: { file: string; id: string }
  session: SessionInput & { sessionId: string }
  artifacts: Record<string, Part>
  /** The host wants model calls in full. */
  recording: boolean
  /** What a replay's recordings know of it. */
  login?: GoogleLogin
  /** The host wants to be asked before each tool runs. */
  mocking: boolean
  /** The host wants to see each request of an agent first, and may change it. */
  revising: boolean
  /** `LARGEST_ARTIFACT_BYTES`, for a worker that cannot import it. */
  largestArtifact: number
}

/** An ADK agent tells its turn as events. A plain function's reply is the user's, and the host checks it. */
export interface TurnResult {
  reply?: unknown
}

/** Stands in for a key in a Node worker, since ADK for TypeScript will not even build a model without one. */
export const NO_KEY = 'adk-gate-has-no-key'

export interface Inspection {
  /** These are unset for a plain function. */
  adkVersion?: string
  agents?: string[]
  /** Each one's declaration, by name. */
  tools?: Record<string, JsonObject | null>
  /** Tools and agents that run outside the worker, where no mock can stand in. */
  beyondMocks?: string[]
  /** The functions that a graph runs. */
  nodes?: string[]
  /** The agents that run elsewhere, whose servers do not tell all that they do. */
  remote?: string[]
  /** The model of each agent that has one. */
  models?: { agent: string; model: string }[]
  /** Those that leave no event when they are used. */
  silent?: string[]
  /** With swaps: the agents that one can name, and those of ADK's own that call a model where none can reach. */
  swappable?: string[]
  opaque?: string[]
  /** Python only: the installed modules that the agent imports, and the variables that it sets meanwhile. */
  libraries?: string[]
  environment?: Record<string, string>
  /** Python only: the file of each module that is not an installed one. */
  sources?: Record<string, string>
}

export type Inspected = Inspection & { modelSetup: ModelSetup }

export interface MetricCall {
  function: FunctionAddress
  metric: EvalMetric
  actual: object[]
  expected?: object[]
  scenario?: ConversationScenario
  /** Unset if the agent cannot tell. */
  state?: JsonObject
}

export interface MetricReply {
  /** The user's own, which the host checks. */
  result?: unknown
  readExpectedCalls: boolean
}

export interface MethodCall {
  function: FunctionAddress
  runs: { status: number; score: number | null; invocationScores: (number | null)[] }[]
}

/** What the host asks of a worker. */
export interface WorkerMethods {
  inspect(params: { agent: AgentAddress }): Inspected
  start(params: StartParams): void
  turn(params: { message: Content }): TurnResult
  end(params: object): { state: JsonObject }
  load(params: { function: FunctionAddress; offLimits?: OffLimits; setups?: SetupAddress[] }): void
  metric(params: MetricCall): MetricReply
  /** The result is the user's, and the host checks it. */
  method(params: MethodCall): unknown
  /** agents-cli's `evaluate(instance)`, which only Python has. The host checks the result. */
  evaluate(params: { function: FunctionAddress; instance: object }): unknown
  /** These two first import the agent, once for the worker. It may be asked both many times at once. */
  route(params: { agent?: AgentAddress; model: string }): AdkRoute
  generate(params: {
    agent?: AgentAddress
    request: AdkRequest
  }): { responses: AdkResponse[] } | { failure: ModelFailure }
}

/** An ADK event, as far as the host reads it. */
export interface AgentEvent extends Pick<
  InvocationEvent,
  | 'groundingMetadata'
  | 'usageMetadata'
  | 'modelVersion'
  | 'branch'
  | 'longRunningToolIds'
  | 'nested'
  | 'implied'
  | 'node'
  | 'ranWith'
> {
  id?: string
  author?: string
  invocationId?: string
  content?: Partial<Content>
  /** What a workflow's node returned. */
  output?: unknown
  nodeInfo?: { path?: string; outputFor?: string[]; messageAsOutput?: boolean }
  outputTranscription?: { text?: string }
  cacheCreationTokenCount?: number
  partial?: boolean
  finishReason?: string
  errorCode?: string
  isNodeError?: boolean
  errorMessage?: string
  actions?: {
    skipSummarization?: boolean
    escalate?: boolean
    transferToAgent?: string
    stateDelta?: JsonObject
    agentState?: JsonObject
    /** The version that was saved, by file name. */
    artifactDelta?: Record<string, number>
    /** These two are by the id of the call that waits. */
    requestedToolConfirmations?: JsonObject
    requestedAuthConfigs?: JsonObject
    renderUiWidgets?: { payload?: Json }[]
  }
  /** The call in this implied event is one that ADK has told of already. */
  announced?: true
  /** The files that `artifactDelta` names. */
  artifacts?: Record<string, Part>
}

/** Of a larger artifact only the name is kept, and a check that needs it is NOT_EVALUATED. */
export const LARGEST_ARTIFACT_BYTES = 10 * 2 ** 20

export const isSmallEnough = ({ text = '', inlineData }: Pick<Part, 'text' | 'inlineData'>): boolean =>
  text.length + Buffer.byteLength(inlineData?.data ?? '', 'base64') <= LARGEST_ARTIFACT_BYTES

/** A tool or a toolset threw, and ADK goes on. */
export interface ToolError {
  id?: string
  name: string
  message: string
  /** The agent has answered in the tool's place, or the model sent arguments that it is now asked to correct. */
  handled: boolean
}

export interface ModelCall {
  call: number
  model: string
  agent?: string | null
  instruction?: Json
  /** Beside a static instruction, ADK sends the agent's other one among the messages. */
  dynamicInstruction?: string | null
  tools: JsonObject[]
  /** A digest of the last message, by which a request is known when it is put to another model. */
  question: string
  /** The rest of the request, when recording. */
  contents?: JsonObject[]
  settings?: JsonObject
  /** Whatever else the request holds, and what else the model was made with. */
  rest?: JsonObject
  login?: GoogleLogin
}

export interface AttemptOutcome {
  failure?: ModelFailure
  /** As JSON text, which keeps 21.0 a float for a Python tool. */
  responsesJson?: string
  /** Set if the model had others answer, as a fallback or a router does: each call that a provider served. */
  served?: ServedCall[]
}

export interface ServedCall {
  model: string
  responses: AgentEvent[]
}

export interface ToolCall {
  name: string
  args: JsonObject
  /** The tool only hands over to another agent. */
  delegates: boolean
}

export type ToolAnswer =
  { action: 'run' } | { action: 'return'; response: Json } | { action: 'throw'; message: string }

/** The worker makes an attempt and reports on it, until it is told to go on with the last outcome. */
export type ModelStep =
  | { action: 'attempt' }
  | { action: 'finish' }
  | { action: 'replay'; responsesJson: string }
  | { action: 'fail'; message: string }

/** What a worker asks of the host, or tells it, about a job. */
export interface HostMethods {
  event(params: AgentEvent): void
  printed(params: { text: string }): void
  /** The user's code has set these. */
  variables(params: Record<string, string>): void
  /** The user's code has put this into the session's state. */
  stored(params: JsonObject): void
  /** The worker has put something in force around the user's code, and wants a `leave` request before it ends. */
  entered(params: object): void
  /** The job was about to change what a shared process has only one of, and has stopped. */
  unshareable(params: object): void
  swapped(params: SwappedAgent): void
  /** The code of a model that was swapped in has called another. */
  strayed(params: { model: string; to: string }): void
  revise(params: ModelCall & { agent: string }): PromptRevision
  model(params: ModelCall): ModelStep
  attempted(params: AttemptOutcome & { call: number }): ModelStep
  tool(params: ToolCall): ToolAnswer
  threw(params: ToolError): void
  abandoned(params: { call: number }): void
}

type Signature = (params: never) => unknown

export type ParamsOf<Method extends Signature> = Parameters<Method>[0]

/** An implementation of one side's methods. */
export type Handlers<Methods extends Record<keyof Methods, Signature>, Extra extends unknown[] = []> = {
  [Name in keyof Methods]: (
    params: ParamsOf<Methods[Name]>,
    ...extra: Extra
  ) => ReturnType<Methods[Name]> | Promise<ReturnType<Methods[Name]>>
}
