// Ollama drops the start of a prompt that its context cannot hold, and answers as if all were well. Only its count
// of tokens gives that away: it stops growing with the prompt.
import type { OpenAI } from 'openai'

export type ChatParams = OpenAI.ChatCompletionCreateParamsNonStreaming
export type ChatCall = (params: ChatParams) => Promise<OpenAI.ChatCompletion>

/** One token, or more, for every tokenizer. */
const FILLER = ' the'
/** For tokens that merge where the filler begins and ends. */
const SPARE_TOKENS = 8
/** No context is so small. A server that reports less is not counting the whole prompt. */
const FEWEST_TOKENS = 64

/** It may be reached under any name, and through a proxy. */
export const saysOllama = (completion: object): boolean =>
  'system_fingerprint' in completion && completion.system_fingerprint === 'fp_ollama'

/** Sends the prompt again, lengthened by as much as the reply took. Ollama has cached the rest, so that is quick. */
export async function wasCut(
  { model, messages }: ChatParams,
  { usage }: OpenAI.ChatCompletion,
  complete: ChatCall,
): Promise<boolean> {
  if (!usage || usage.prompt_tokens < FEWEST_TOKENS) return false
  const filler = FILLER.repeat(usage.completion_tokens + SPARE_TOKENS)
  const lengthened = messages.map((message) => {
    if (message.role !== 'user') return message
    const { content } = message
    return {
      ...message,
      content:
        typeof content === 'string'
          ? content + filler
          : [...content, { type: 'text' as const, text: filler }],
    }
  })
  const again = await complete({ model, messages: lengthened, max_tokens: 1 })
  return (again.usage?.prompt_tokens ?? 0) < usage.prompt_tokens + usage.completion_tokens
}
