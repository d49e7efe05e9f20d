import { AsyncLocalStorage } from 'node:async_hooks'
import type * as Adk from '@google/adk'
import type { Part } from '../../core/content.ts'
import { messageOf } from '../../lib/errors.ts'
import { isObject, type JsonObject } from '../../lib/json.ts'
import type { AdkModule } from './adk-module.ts'
import { checkToolRun, conversingJob } from './importing.ts'
import type { AssignedJob } from './job.ts'
import { plain, rounded } from './plain.ts'
import { tellTemporary } from './state-writes.ts'

type ToolRun = () => Promise<unknown>

/** The tool that is running, if any. A tool may call another. */
const runningTool = new AsyncLocalStorage<Adk.BaseTool>()
const toolsRunUnder = new WeakMap<Adk.Context, string[]>()
const wrappers = new WeakSet<object>()

/** Sees every tool run, whoever starts it. It sits below the user's callbacks and plugins, which still run. */
export function installToolSeam(adk: AdkModule): void {
  // Every tool's constructor sets its name. That catches those which nodes, callbacks and other tools run themselves.
  Object.defineProperty(adk.BaseTool.prototype, 'name', {
    set(this: Adk.BaseTool, value: string) {
      Object.defineProperty(this, 'name', { value, writable: true, enumerable: true, configurable: true })
      if (this.runAsync as unknown) throughHost(adk, this)
    },
  })
  const { prototype } = adk.PluginManager
  // A tool from another copy of ADK, or whose `runAsync` is a field, is caught when a Runner is about to run it.
  const announce = Reflect.get(prototype, 'runBeforeToolCallback')
  prototype.runBeforeToolCallback = function (params) {
    throughHost(adk, params.tool)
    return announce.call(this, params)
  }
  const recover = Reflect.get(prototype, 'runOnToolErrorCallback')
  prototype.runOnToolErrorCallback = async function (params) {
    const { tool, toolArgs, toolContext, error } = params
    const response = await recover.call(this, params)
    tellError(
      tool,
      toolContext,
      error,
      (response ?? undefined) !== undefined || !fitsParameters(tool, toolArgs),
    )
    return response
  }
}

/** As in Python, arguments that do not fit are the model's slip, and it gets to correct them. */
function fitsParameters(tool: Adk.BaseTool, args: unknown): boolean {
  const schema = Reflect.get(tool, 'parameters') as
    { safeParse?(value: unknown): { success: boolean } } | undefined
  return schema?.safeParse?.(args).success ?? true
}

const tellError = ({ name }: Adk.BaseTool, context: Adk.Context, error: unknown, handled: boolean): void =>
  conversingJob()?.tell('threw', { id: context.functionCallId, name, message: messageOf(error), handled })

function throughHost(adk: AdkModule, tool: Adk.BaseTool): void {
  const original = Reflect.get(tool, 'runAsync')
  if (wrappers.has(original)) return
  async function runAsync(this: Adk.BaseTool, request: Adk.RunAsyncToolRequest): Promise<unknown> {
    const real: ToolRun = () => original.call(this, request)
    checkToolRun(this.name)
    const job = conversingJob()
    if (!job || runningTool.getStore() === this) return real()
    const run: ToolRun = job.adkRun.mocking
      ? () => mocked(job, this, request, adk.isAgentTool(this), real)
      : real
    try {
      return await recorded(job, this, request, () => runningTool.run(this, run))
    } catch (error) {
      // ADK shows its plugins only an Error.
      if (!(error instanceof Error)) tellError(this, request.toolContext, error, false)
      throw error
    } finally {
      tellTemporary(request.toolContext)
    }
  }
  wrappers.add(runAsync)
  Object.defineProperty(tool, 'runAsync', { value: runAsync, writable: true, configurable: true })
}

async function mocked(
  job: AssignedJob,
  tool: Adk.BaseTool,
  { args, toolContext }: Adk.RunAsyncToolRequest,
  delegates: boolean,
  real: ToolRun,
): Promise<unknown> {
  // Until it is approved, the real tool only asks or declines, and a mock must not spare it that.
  if (!toolContext?.toolConfirmation?.confirmed && (await tool.checkRequireConfirmation?.(args, toolContext)))
    return real()
  const answer = await job.ask('tool', { name: tool.name, args: plain(args) as JsonObject, delegates })
  if (answer.action === 'throw') throw new Error(answer.message)
  return answer.action === 'run' ? real() : rounded(answer.response)
}

/** The id of a model's call stands for one run of its tool. A callback may run the tool again under it. */
function idOfRun(name: string, context: Adk.Context | undefined): string | undefined {
  if (!context?.functionCallId) return undefined
  const before = toolsRunUnder.get(context) ?? []
  toolsRunUnder.set(context, [...before, name])
  return before.includes(name) ? `${context.functionCallId}.${before.length}` : context.functionCallId
}

/** Tells the host of the run, and of its result unless ADK will. */
async function recorded(
  job: AssignedJob,
  { name }: Adk.BaseTool,
  { args, toolContext }: Adk.RunAsyncToolRequest,
  run: ToolRun,
): Promise<unknown> {
  const id = idOfRun(name, toolContext)
  const context = toolContext?.invocationContext as Adk.InvocationContext | undefined
  const isThisCall = ({ functionCall: call }: { functionCall?: { id?: string; name?: string } }): boolean =>
    call !== undefined && call.id === id && call.name === name
  const announced =
    context?.session.events.findLast(({ content }) => content?.parts?.some(isThisCall)) && true

  const source = { author: context?.agent?.name ?? name, branch: context?.branch, implied: true as const }
  const nested = runningTool.getStore() ? true : undefined
  const tell = (role: string, part: Part): void =>
    job.tell('event', { ...source, nested, announced, content: { role, parts: [part] } })
  tell('model', { functionCall: { id, name, args: plain(args ?? {}) as JsonObject } })
  const result = await run()
  if (announced) return result
  tell('user', {
    functionResponse: { id, name, response: plain(isObject(result) ? result : { result }) as JsonObject },
  })
  return result
}
