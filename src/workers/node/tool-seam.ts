import type * as Adk from '@google/adk'
import type { JsonObject } from '../../lib/json.ts'
import { currentJob } from './job.ts'
import { plain, rounded } from './plain.ts'

const wrapped = new WeakSet<Adk.BaseTool>()

/** Every Runner tells its plugin manager of a tool before it runs it, also one that a toolset has only just made. */
export function installToolSeam(adk: typeof Adk): void {
  const { prototype } = adk.PluginManager
  const announce = Reflect.get(prototype, 'runBeforeToolCallback')
  prototype.runBeforeToolCallback = function (params) {
    if (currentJob.getStore()?.adkRun?.mocking) throughHost(adk, params.tool)
    return announce.call(this, params)
  }
}

/** Lets the host answer for a tool. It sits below the user's callbacks and plugins, which still run. */
export function throughHost(adk: typeof Adk, tool: Adk.BaseTool): void {
  if (wrapped.has(tool)) return
  wrapped.add(tool)
  const run = tool.runAsync.bind(tool)
  tool.runAsync = async (request) => {
    // A tool from an installed package is shared with cases that mock nothing.
    const job = currentJob.getStore()
    if (!job?.adkRun?.mocking) return run(request)
    const call = {
      name: tool.name,
      args: plain(request.args) as JsonObject,
      delegates: adk.isAgentTool(tool),
    }
    const answer = await job.ask('tool', call)
    if (answer.action === 'throw') throw new Error(answer.message)
    return answer.action === 'run' ? run(request) : rounded(answer.response)
  }
}
