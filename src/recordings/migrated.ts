// Calls from a file of format 1, which stored no `rest` of a request, and concealed fewer secrets.
import type { TapedCall } from '../core/tape.ts'
import type { RunSecrets } from '../secrets/run-secrets.ts'
import { keyOf } from './canonical.ts'
import { concealCall, concealRequest } from './concealed.ts'
import type { RecordedCall } from './recording-file.ts'

export const withAllConcealed = (call: RecordedCall, secrets: RunSecrets): RecordedCall =>
  call.migrated ? concealCall(call, secrets) : call

export function migratedMatch(
  { role, request: { rest: _rest, ...request } }: TapedCall,
  candidates: RecordedCall[],
  secrets: RunSecrets,
): RecordedCall | undefined {
  const key = keyOf({ role, request })
  return candidates.find(
    (one) => one.migrated && keyOf({ role, request: concealRequest(one.request, secrets) }) === key,
  )
}
