import type { Agent } from '../../../core/agent.ts'
import { type Fault, FaultError } from '../../../core/fault.ts'
import { InputError } from '../../../core/problem.ts'
import { Deadline } from '../../../lib/deadline.ts'
import type { AgentSetup } from '../kind.ts'
import { discover } from './discover.ts'
import { type Endpoint, TOKEN_VARIABLE } from './endpoint.ts'
import { startServer } from './start-server.ts'

const LEAST_SECONDS = 120

export async function openRemoteAgent(address: string, setup: AgentSetup): Promise<Agent> {
  const endpoint = endpointAt(address, setup.env)
  const seconds = Math.max(setup.options.timeout ?? 0, LEAST_SECONDS)
  const notReady: Fault = {
    cause: 'timeout',
    message: `The server at ${endpoint.url.origin} was not ready within ${seconds} s.`,
    remedy: 'Check its host and port. If it needs longer, raise the "timeout" option.',
  }
  const deadline = new Deadline(seconds, new FaultError(notReady), setup.signal)
  try {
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

function endpointAt(address: string, env: NodeJS.ProcessEnv): Endpoint {
  if (!URL.canParse(address))
    throw InputError.of("The agent's URL is not valid. Write it as http://HOST:PORT.")
  const url = new URL(address)
  if (url.username || url.password) {
    throw InputError.of(
      `The agent's URL cannot hold a name or password. Put a bearer token in ${TOKEN_VARIABLE}.`,
    )
  }
  const token = env[TOKEN_VARIABLE]?.trim() || undefined
  if (token && /[^!-~]/.test(token)) {
    throw InputError.of(
      `${TOKEN_VARIABLE} holds a space or another character that no token has. Set it to the token alone.`,
    )
  }
  return { url, token }
}
