import type { Agent } from '../../../core/agent.ts'
import { type Fault, FaultError } from '../../../core/fault.ts'
import { InputError } from '../../../core/problem.ts'
import { withAbsoluteFiles } from '../../../formats/env-file.ts'
import { Deadline } from '../../../lib/deadline.ts'
import { fetchWith } from '../../../lib/network.ts'
import type { AgentSetup } from '../kind.ts'
import { discover } from './discover.ts'
import { startServer } from './start-server.ts'
import { BearerToken, TOKEN_VARIABLE } from './token.ts'

const LEAST_SECONDS = 120

export async function openRemoteAgent(address: string, setup: AgentSetup): Promise<Agent> {
  const url = urlAt(address)
  const seconds = Math.max(setup.options.timeout ?? 0, LEAST_SECONDS)
  const notReady: Fault = {
    cause: 'timeout',
    message: `The server at ${url.origin} was not ready within ${seconds} s.`,
    remedy: 'Check its host and port. If it needs longer, raise the "timeout" option.',
  }
  const deadline = new Deadline(seconds, new FaultError(notReady), setup.signal)
  try {
    // A server that we start is on this machine, where a proxy would not find it.
    const env = { ...withAbsoluteFiles(setup.root, setup.env), ...(setup.options.start && { no_proxy: '*' }) }
    const endpoint = { url, token: await BearerToken.open(setup), fetch: fetchWith(env) }
    return await (setup.options.start
      ? startServer(setup.options.start, endpoint, setup, deadline.signal)
      : discover(endpoint, setup, deadline.signal))
  } catch (error) {
    if (!(error instanceof FaultError) || setup.signal.aborted) throw error
    const { message, remedy, detail } = error.fault
    throw InputError.of(`${message} ${remedy}`, undefined, detail)
  } finally {
    deadline.end()
  }
}

function urlAt(address: string): URL {
  if (!URL.canParse(address))
    throw InputError.of("The agent's URL is not valid. Write it as http://HOST:PORT.")
  const url = new URL(address)
  if (url.username || url.password) {
    throw InputError.of(
      `The agent's URL cannot hold a name or password. Put a bearer token in ${TOKEN_VARIABLE}.`,
    )
  }
  return url
}
