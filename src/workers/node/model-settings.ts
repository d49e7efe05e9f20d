import { dataIn } from './plain.ts'

const atFirstCall = new WeakMap<object, object>()

/** What a model was made with. Its own code may change its fields later, and that code does not run in a replay. */
export function settingsOf(model: object): object {
  const settings = atFirstCall.get(model) ?? { ...(dataIn(model) as object), model: undefined }
  atFirstCall.set(model, settings)
  return settings
}
