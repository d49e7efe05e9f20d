import { once } from 'node:events'
import { connect } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Agent } from '../../../core/agent.ts'
import { type Fault, FaultError } from '../../../core/fault.ts'
import { InputError } from '../../../core/problem.ts'
import type { AgentSetup } from '../kind.ts'
import { discover } from './discover.ts'
import type { Endpoint } from './endpoint.ts'
import { ServerProcess } from './server-process.ts'

const POLL_MS = 100

/** Runs the command and waits for its agent, until `signal` aborts. Closing the agent stops the server. */
export async function startServer(
  command: string,
  endpoint: Endpoint,
  setup: AgentSetup,
  signal: AbortSignal,
): Promise<Agent> {
  if (await isListening(endpoint.url, signal)) {
    throw InputError.of(
      `Something already listens at ${endpoint.url.host}, and would be tested in place of what "start" starts. Stop it, use another port, or remove "start".`,
    )
  }
  const server = new ServerProcess(command, setup)
  try {
    const agent = await whenReady(server, endpoint, setup, signal)
    return { ...agent, close: () => server.stop(), faults: () => (server.ending ? [deathOf(server)] : []) }
  } catch (error) {
    await server.stop()
    if (!(error instanceof FaultError)) throw error
    throw new FaultError({ ...error.fault, detail: server.printed ?? error.fault.detail })
  }
}

async function isListening({ hostname, port, protocol }: URL, signal: AbortSignal): Promise<boolean> {
  const socket = connect(
    Number(port || (protocol === 'https:' ? 443 : 80)),
    hostname.replaceAll(/[[\]]/g, ''),
  )
  return once(socket, 'connect', { signal })
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy())
}

async function whenReady(
  server: ServerProcess,
  endpoint: Endpoint,
  setup: AgentSetup,
  signal: AbortSignal,
): Promise<Agent> {
  let lastAnswer = ''
  while (!server.ending) {
    try {
      return await discover(endpoint, setup, signal)
    } catch (error) {
      if (!(error instanceof FaultError) || error.fault.cause === 'credentials') throw error
      if (signal.aborted)
        throw new FaultError({ ...error.fault, message: `${error.message} ${lastAnswer}`.trim() })
      lastAnswer = error.message
    }
    await sleep(POLL_MS)
  }
  throw new FaultError({
    cause: 'agent',
    message: `The "start" command ${server.ending} before the server was ready.`,
    remedy: 'It must run the server in the foreground.',
  })
}

const deathOf = ({ ending, printed }: ServerProcess): Fault => ({
  cause: 'agent',
  message: `The "start" command ${ending} during the run.`,
  remedy: 'Look in its output for the reason. It must run the server in the foreground.',
  detail: printed,
})
