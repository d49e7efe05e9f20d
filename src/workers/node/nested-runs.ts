import type { AgentEvent } from '../protocol.ts'
import type { AdkModule } from './adk-module.ts'
import { apartIfOnImport, conversingJob } from './importing.ts'
import { plain } from './plain.ts'

/** Passes on the events of Runners that tools start, as AgentTool does. They never reach the outer stream. */
export function installNestedRuns({ Runner: { prototype } }: AdkModule): void {
  const run = Reflect.get(prototype, 'runAsync')
  prototype.runAsync = async function* (params) {
    const job = conversingJob()
    for await (const event of apartIfOnImport(run.call(this, params))) {
      if (job && job.adkRun.runner !== this)
        job.tell('event', { ...(plain(event) as AgentEvent), nested: true })
      yield event
    }
  }
}
