import type { Json, JsonObject } from '../lib/json.ts'
import type { FunctionCall, FunctionResponse, Part } from './content.ts'
import type { Invocation, InvocationEvent } from './invocation.ts'
import type { Place, Problem } from './problem.ts'
import type { ConversationScenario, Rubric, SimulatorSettings } from './scenario.ts'
import type { TrackRecordPolicy } from './track-record.ts'
import type { Prices } from './usage.ts'

/** Everything that will be scored. It is fixed before anything runs, and the verdict is checked against it. */
export interface Plan {
  cases: PlannedCase[]
  /** The most conversations at once: the least that any config asks for. */
  parallelism?: number
  /** The eval sets of which only some cases were named, as in `FILE:case1,case2`. */
  selectedFrom: string[]
}

export interface EvalSetRef {
  id: string
  file: string
}

/** A case as its eval set gives it. */
export interface EvalCase {
  set: EvalSetRef
  id: string
  place: Place
  /** Empty when a simulated user plays `scenario`. */
  turns: ExpectedTurn[]
  scenario?: ConversationScenario
  session: SessionInput
  rubrics: PlacedRubric[]
  /** A non-empty `final_session_state`. */
  finalState?: { values: JsonObject; places: Record<string, Place> }
  ownFields?: OwnFields
}

/** What a case of an agents-cli dataset holds for the config's functions. */
export interface OwnFields {
  values: JsonObject
  /** What is wrong with a field if no metric reads it. */
  ifUnread: (Problem & { key: string; listsCalls?: true })[]
}

/** A case together with its config. */
export interface PlannedCase extends EvalCase {
  criteria: Criterion[]
  skipped: Skip[]
  repeats: RepeatPolicy
  trackRecord?: TrackRecordPolicy
  simulator: SimulatorSettings
  timeoutSeconds: number
  /** In one turn. */
  maxModelCalls: number
  prices?: Prices
  mocks?: Mocks
  /** They run in the agent's process before it is imported: the config's, and then the case's own. */
  setup?: UserFunction[]
  /** What the session's artifact service starts with, by file name. */
  artifacts?: Record<string, Part>
  volatile?: Volatile
  /** How the user answers a tool's request for approval, by tool. */
  approvals?: Record<string, { decision: 'approve' | 'deny'; place: Place }>
  /** The tools that may throw without crashing the run. */
  allowedToolErrors?: string[]
  /** The media types and unknown fields that checks pass over. */
  ignoredContent?: string[]
  /** Of what shapes the conversation, and not of what it is scored against. A saved run counts only if it has the same. */
  inputsDigest: string
}

export interface Mocks {
  /** The first that fits a call answers it. */
  tools: ToolMock[]
  /** A call that no mock covers crashes the run, even if its tool has no mock at all. */
  strict: boolean
}

export interface ToolMock {
  name: string
  args: JsonObject
  /** A recorded response fits only a call with these arguments and no others. */
  exact: boolean
  /** For successive calls. The last one repeats. */
  outcomes: ({ response: Json } | { error: string })[]
  place: Place
}

/** Values that differ from run to run, and are left out when a request is looked up in the recordings. */
export interface Volatile {
  keys: string[]
  patterns: string[]
}

export interface ExpectedTurn {
  invocation: Invocation
  /** The same calls as `getAllToolCalls` finds in `invocation`. */
  calls: ExpectedCall[]
  rubrics: PlacedRubric[]
  /** `intermediate_data` where it is written as lists, not events: a Python metric may read `.tool_uses`. */
  toolLists?: ToolLists
  /** Where a part of the turn is not written down, its place is the turn's own. */
  places: { turn: Place; answer: Place; calls: Place }
}

export interface ToolLists {
  toolUses: FunctionCall[]
  toolResponses: FunctionResponse[]
  intermediateResponses: [author: string, parts: Part[]][]
}

export interface ExpectedCall {
  /** Never compared. `gate.trajectory` may name the call by it. */
  id?: string
  name: string
  /** Undefined where a legacy file names only the tool, which leaves the arguments free. */
  args?: JsonObject
  place: Place
  argPlaces: Record<string, Place>
}

export type PlacedRubric = Rubric & { place: Place }

export interface SessionInput {
  appName: string
  userId: string
  sessionId?: string
  /** As JSON text, which keeps 21.0 a float for a Python agent. */
  stateJson: string
  /** ADK events that the session starts with. */
  events: JsonObject[]
}

/** The events that the case's session starts with. */
export const historyOf = ({ session }: EvalCase): InvocationEvent[] =>
  session.events as unknown as InvocationEvent[]

/** One metric as it applies to one case. */
export interface Criterion<Options = unknown> {
  name: string
  /** Null for a metric that only informs. */
  threshold: number | null
  /** Parsed by the metric's own schema; for a custom metric, as written. */
  options: Options
  /** Whether the metric sees what happens inside tools such as `AgentTool`. Unset, a custom metric's reads decide. */
  nestedCalls?: boolean
  /** The metric can do without knowing what tools were called. */
  textOnly?: boolean
  /** Set for a custom metric. */
  code?: UserFunction
  description?: string
  place?: Place
}

/** A function that a config names, or holds. */
export interface UserFunction {
  /** `module.function`, as written. */
  name: string
  /** Absolute folders to look in, in order. */
  searchPath: string[]
  place: Place
  /** Set for agents-cli's `evaluate(instance)`. Without `source`, its file is in the first folder of `searchPath`. */
  instance?: { source?: string }
}

/** Every custom metric and custom method that these cases use. */
export function userFunctionsOf(cases: PlannedCase[]): UserFunction[] {
  const all = cases.flatMap(({ criteria, repeats }) => [...criteria, ...Object.values(repeats.customMethods)])
  return [...new Set(all.flatMap(({ code }) => code ?? []))]
}

export interface Skip {
  metric: string
  reason: string
}

/** A config's `multi_run_config`. */
export interface RepeatPolicy {
  runs: number
  maxCrashedRuns: number
  scoring: CrossRunRule
  scoringByMetric: Record<string, CrossRunRule>
  criteria: CrossRunRule[]
  customMethods: Record<string, { code: UserFunction; usesScores: boolean }>
}

/** A method that combines scores has no threshold of its own: it answers to the metric's. */
export interface CrossRunRule {
  method: string
  threshold?: number
  k?: number
}

/** The function's own name, without that of its module. */
export const exportOf = (code: UserFunction | undefined): string | undefined => code?.name.split('.').at(-1)
