import type { Environment, Missing, ModelEndpoint, Provider } from '../provider.ts'
import { anthropic, bareClaude } from './anthropic.ts'
import { geminiByEnvironment, geminiOfLiteLlm, vertex } from './gemini.ts'
import { hostedVllm, ollama, openai } from './openai.ts'

/** Names as ADK and LiteLLM write them. A pattern's group is the name that the provider knows the model by. */
const PROVIDERS: [shown: string, pattern: RegExp, provider: Provider][] = [
  ['gemini-*', /^((?:gemini|gemma|model-optimizer)-.+)$/, geminiByEnvironment],
  ['gemini/*', /^gemini\/(.+)$/, geminiOfLiteLlm],
  ['vertex_ai/gemini-*', /^vertex_ai\/(gemini-.+)$/, vertex],
  ['projects/*', /^(projects\/.+\/locations\/.+\/(?:endpoints|publishers\/google\/models)\/.+)$/, vertex],
  ['openai/*', /^openai\/(.+)$/, openai],
  ['gpt-*, o3 and the like', /^(gpt-.+|o\d+(?:-.+)?)$/, openai],
  ['ollama_chat/*, ollama/*', /^ollama(?:_chat)?\/(.+)$/, ollama],
  ['hosted_vllm/*', /^hosted_vllm\/(.+)$/, hostedVllm],
  ['anthropic/*', /^anthropic\/(.+)$/, anthropic],
  ['claude-*', /^(claude-.+)$/, bareClaude],
]

export const KNOWN_NAMES = PROVIDERS.map(([shown]) => shown).join(', ')

/** The variables that these providers read. */
export const PROVIDER_VARIABLES = /^(GOOGLE|GEMINI|VERTEXAI|OPENAI|OLLAMA|HOSTED_VLLM|ANTHROPIC)_/

export function findEndpoint(model: string, env: Environment): ModelEndpoint | Missing | undefined {
  for (const [, pattern, provider] of PROVIDERS) {
    const name = pattern.exec(model)?.[1]
    if (name) return provider(name, env)
  }
  return undefined
}
