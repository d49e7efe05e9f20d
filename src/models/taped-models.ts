import type { ModelRequest, Models } from '../core/model.ts'
import type { Tab } from '../core/tab.ts'
import type { Tape } from '../core/tape.ts'
import type { JsonObject } from '../lib/json.ts'
import type { ReadAnswer } from './ask.ts'

/**
 * Goes up with each release that words a judge's or a simulated user's prompt differently, so that a replay miss can
 * say that the user changed nothing. A test ties it to the prompts.
 */
export const PROMPT_EDITION = 2

export interface LiveModels {
  ask<T>(request: ModelRequest, read: ReadAnswer<T>): Promise<T>
}

/** Judges and simulated users through recordings. A reply is stored only once it has been understood. */
export const tapedModels = (
  live: LiveModels,
  tape: Tape,
  tab: Tab,
  nameOf: (request: ModelRequest) => string,
): Models => ({
  async ask(request, read) {
    const { role, sample, system, prompt, schema, config } = request
    const whole = { model: nameOf(request), instruction: system, prompt, schema, config } as JsonObject
    const slot = tape.find({ role, sample, request: whole, promptEdition: PROMPT_EDITION })
    if ('recorded' in slot) {
      await tab.note({ role, replayed: true }, slot.uses ?? [{ model: nameOf(request) }])
      return read(JSON.parse(slot.recorded) as string)
    }
    return live.ask(request, (reply, usage) => {
      const value = read(reply)
      slot.record(JSON.stringify(reply), [{ model: nameOf(request), usage }])
      return value
    })
  },
})
