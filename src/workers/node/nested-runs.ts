import type * as Adk from '@google/adk'
import type { AgentEvent } from '../protocol.ts'
import { currentJob } from './job.ts'
import { plain } from './plain.ts'

/** Passes on the events of Runners that tools start, as AgentTool does. They never reach the outer stream. */
export function installNestedRuns({ Runner: { prototype } }: typeof Adk): void {
  const run = Reflect.get(prototype, 'runAsync')
  prototype.runAsync = async function* (params) {
    const job = currentJob.getStore()
    for await (const event of run.call(this, params)) {
      if (job?.adkRun && job.adkRun.runner !== this)
        job.tell('event', { ...(plain(event) as AgentEvent), nested: true })
      yield event
    }
  }
}
