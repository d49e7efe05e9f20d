import type * as Adk from '@google/adk'
import { type JsonObject, stringifyJson } from '../../lib/json.ts'
import type { AdkModule } from './adk-module.ts'
import { conversingJob } from './importing.ts'
import { dataIn } from './plain.ts'

/** Anything larger is a document, and no credential. */
const LARGEST = 100_000

function tell(values: Record<string, unknown>): void {
  for (const [key, value] of Object.entries(values)) {
    const data = { [key]: dataIn(value) } as JsonObject
    if (stringifyJson(data).length <= LARGEST) conversingJob()?.tell('stored', data)
  }
}

/** A tool may have changed a value in place. */
export function tellTemporary(context: Partial<Adk.Context> | undefined): void {
  const values = Object.entries(context?.state?.toRecord?.() ?? {})
  tell(Object.fromEntries(values.filter(([key]) => key.startsWith('temp:'))))
}

/** Tells the host what goes into the state. A `temp:` key, as for ADK's credentials, is in no event. */
export function installStateWrites({ State: { prototype } }: AdkModule): void {
  const [set, update] = [Reflect.get(prototype, 'set'), Reflect.get(prototype, 'update')]
  prototype.set = function (key, value) {
    set.call(this, key, value)
    tell({ [key]: value })
  }
  prototype.update = function (delta) {
    update.call(this, delta)
    tell(delta)
  }
}
