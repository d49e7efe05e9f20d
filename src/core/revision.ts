// How the host changes what an agent asks of its model, after the agent's own callbacks have had their say.
import type { JsonObject } from '../lib/json.ts'

/** What one request tells an agent's model, apart from the conversation. */
export interface AgentPrompt {
  instruction: string
  /** Empty unless the agent has a static instruction. */
  dynamicInstruction: string
  /** Gemini `Tool` objects. */
  tools: JsonObject[]
}

/** What is unset stays as it is. */
export interface PromptRevision {
  instruction?: string
  dynamicInstruction?: string
  /** A function's name, or the field of a built-in tool, as in `google_search`. It cannot be called either. */
  withoutTool?: string
}

/** Is asked before each request of each agent. `run` counts from 0. */
export type Reviser = (prompt: AgentPrompt, from: { agent: string; run: number }) => PromptRevision
