import { join } from 'node:path'
import { isObject } from '../../lib/json.ts'
import { suggestion } from '../../lib/spelling.ts'
import type { FunctionAddress, MethodCall, MetricCall } from '../protocol.ts'
import { Refusal } from './errors.ts'
import { plain } from './plain.ts'
import { UserModules } from './user-modules.ts'

/** Loaded once, as under `adk eval`: a metric may have a costly set-up. */
const modules = new UserModules()

export async function load({ function: wanted }: { function: FunctionAddress }): Promise<void> {
  await find(wanted)
}

export async function metric({
  function: wanted,
  metric,
  actual,
  expected,
  scenario,
}: MetricCall): Promise<unknown> {
  const result = await (await find(wanted))(metric, actual, expected, scenario)
  if (!isObject(result) || !Array.isArray(result.perInvocationResults)) return plain(result)
  // The host has the turns already.
  const bare = (turn: unknown): unknown =>
    isObject(turn) ? { ...turn, actualInvocation: null, expectedInvocation: null } : turn
  return plain({ ...result, perInvocationResults: result.perInvocationResults.map(bare) })
}

export const method = async ({ function: wanted, runs }: MethodCall): Promise<unknown> =>
  plain(await (await find(wanted))(runs))

async function find({ module, name, file, root }: FunctionAddress): Promise<(...args: unknown[]) => unknown> {
  const exported = await modules.import(file ?? module, join(root ?? process.cwd(), 'eval_config.json'))
  const found = exported[name]
  if (typeof found === 'function') return found as (...args: unknown[]) => unknown
  const functions = Object.keys(exported).filter((key) => typeof exported[key] === 'function')
  const hint = functions.length > 0 ? suggestion(name, functions) : 'Export it.'
  throw new Refusal(`${module} exports no function "${name}". ${hint}`)
}
