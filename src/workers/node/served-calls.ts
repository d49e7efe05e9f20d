// A model may have others answer, as a router does. Those are what is paid for.
import { AsyncLocalStorage } from 'node:async_hooks'
import type * as Adk from '@google/adk'

export interface Served {
  model: string
  responses: Adk.LlmResponse[]
}

const ofOuterCall = new AsyncLocalStorage<Served[]>()

export const isInsideCall = (): boolean => ofOuterCall.getStore() !== undefined

/** If `generate` calls other models, `served` gets those calls, and this one too if it has a usage of its own. */
export async function noteServed(
  model: string,
  generate: () => Promise<Adk.LlmResponse[]>,
  served: Served[],
): Promise<Adk.LlmResponse[]> {
  const outer = ofOuterCall.getStore()
  try {
    const responses = await ofOuterCall.run(served, generate)
    const passedOn = new Set(served.flatMap((one) => one.responses.map(({ usageMetadata }) => usageMetadata)))
    const hasOwnUsage = responses.some(({ usageMetadata }) => usageMetadata && !passedOn.has(usageMetadata))
    if (served.length > 0 ? hasOwnUsage : outer) served.push({ model, responses })
    return responses
  } finally {
    outer?.push(...served)
  }
}
