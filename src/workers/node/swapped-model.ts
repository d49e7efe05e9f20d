// Makes the model that an agent would have, if its `model` were edited to another name.
import { AsyncLocalStorage } from 'node:async_hooks'
import type * as Adk from '@google/adk'
import { messageOf } from '../../lib/errors.ts'
import type { AdkModule } from './adk-module.ts'
import { Refusal } from './errors.ts'
import { currentJob } from './job.ts'

/** The user's model whose call is under way, and the name that it goes by in that call. */
const atWork = new AsyncLocalStorage<{ model: Adk.BaseLlm; name: string }>()

const prefixOf = (name: string): string => name.slice(0, name.lastIndexOf('/') + 1)

export const claims = (
  { supportedModels }: Pick<typeof Adk.BaseLlm, 'supportedModels'>,
  name: string,
): boolean =>
  supportedModels.some((pattern) => {
    const { source, flags } = new RegExp(pattern)
    return new RegExp(`^(?:${source})$`, flags).test(name)
  })

/** The model whose settings suit that name. One that routes has others in `models`. */
export function ofSameProvider(adk: AdkModule, own: Adk.BaseLlm, name: string): Adk.BaseLlm | undefined {
  const inner = Object.values(Object(Reflect.get(own, 'models')) as object).filter(adk.isBaseLlm)
  return [own, ...inner].find(
    (model) =>
      claims(model.constructor as typeof Adk.BaseLlm, name) &&
      // Apigee's class has chosen its API by the prefix.
      (!name.startsWith('apigee/') || prefixOf(model.model) === prefixOf(name)),
  )
}

/**
 * Another agent or a callback may use the same object, and a copy would lack its private fields. So the copy passes
 * its calls to the original, which has the new name within those calls alone.
 */
export function renamed(model: Adk.BaseLlm, name: string): Adk.BaseLlm {
  let ownName = model.model
  Object.defineProperty(model, 'model', {
    get: () => (atWork.getStore()?.model === model ? atWork.getStore()?.name : ownName),
    set(value: string) {
      ownName = value
    },
  })
  async function* generateContentAsync(
    ...given: Parameters<Adk.BaseLlm['generateContentAsync']>
  ): AsyncGenerator<Adk.LlmResponse> {
    yield* await atWork.run({ model, name }, async () => {
      const responses = []
      for await (const response of model.generateContentAsync(...given)) responses.push(response)
      return responses
    })
  }
  const fields = {
    ...Object.getOwnPropertyDescriptors(model),
    ...Object.getOwnPropertyDescriptors({ model: name, generateContentAsync }),
  }
  return Object.create(Object.getPrototypeOf(model) as object, fields) as Adk.BaseLlm
}

/** A renamed model's code may still name the models that it was written for. A proxy may add or drop a prefix. */
export function checkInnerCall(to: string): void {
  const model = atWork.getStore()?.name
  if (model && !model.endsWith(to) && !to.endsWith(model))
    currentJob.getStore()?.tell('strayed', { model, to })
}

const watched = new WeakSet<object>()

/** The model seam wraps objects, so it does not see what a subclass passes to `super`. */
export function watchSuperCalls({ Gemini: { prototype } }: AdkModule): void {
  if (watched.has(prototype)) return
  watched.add(prototype)
  const generate = Reflect.get(prototype, 'generateContentAsync')
  prototype.generateContentAsync = function (request, ...rest) {
    checkInnerCall(request.model ?? this.model)
    return generate.call(this, request, ...rest)
  }
}

export function resolved({ LLMRegistry }: AdkModule, name: string): Adk.BaseLlm {
  try {
    LLMRegistry.resolve(name)
  } catch {
    throw new Refusal(
      `The agent's ADK knows no model "${name}". ADK for TypeScript comes with Gemini alone. Correct the name, or register a class for it with \`LLMRegistry.register\`.`,
    )
  }
  try {
    return LLMRegistry.newLlm(name)
  } catch (error) {
    throw new Refusal(`The model "${name}" cannot be set up. ${messageOf(error)}`)
  }
}
