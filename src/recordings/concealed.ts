import type { JsonObject } from '../lib/json.ts'
import { conceal } from '../secrets/conceal.ts'
import type { RunSecrets } from '../secrets/run-secrets.ts'
import type { RecordedCall } from './recording-file.ts'

/** A model's name is no secret, whatever variable it came from. */
export const concealRequest = ({ model, ...request }: JsonObject, secrets: RunSecrets): JsonObject =>
  ({ model, ...conceal(request, secrets) }) as JsonObject

export const concealCall = (call: RecordedCall, secrets: RunSecrets): RecordedCall => ({
  ...call,
  request: concealRequest(call.request, secrets),
  answers: call.answers.map((one) => ({ ...one, answer: conceal(one.answer, secrets) })),
})
