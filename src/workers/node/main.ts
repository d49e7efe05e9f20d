import { syncBuiltinESMExports } from 'node:module'
import { connect } from 'node:net'
import { Channel } from '../channel.ts'
import { killGroup } from '../process-tree.ts'
import {
  type Handlers,
  type Message,
  PRINTED_PIECE,
  type Ticket,
  TICKET_VARIABLE,
  type WorkerMethods,
} from '../protocol.ts'
import { seamRequiredAdk } from './adk.ts'
import { adkModels } from './adk-models.ts'
import { brandChildren } from './children.ts'
import { end, inspect, start, turn } from './conversation.ts'
import { separateEnvironments } from './environment.ts'
import { describe, Exit } from './errors.ts'
import { overhearFiles, stopWaiting } from './file-log.ts'
import { AssignedJob, currentJob } from './job.ts'
import { keepToCommit } from './relocation.ts'
import { leaveSetups } from './setups.ts'
import { guardProcess } from './sharing.ts'
import { mapStackTraces } from './source-maps.ts'
import { prepareIfSpare } from './spare.ts'
import { load, method, metric } from './user-functions.ts'

const ORPHAN_GRACE_MS = 5000

const METHODS: Handlers<Omit<WorkerMethods, 'evaluate'>, [AssignedJob]> = {
  inspect,
  start,
  turn,
  end,
  load,
  metric,
  method,
  ...adkModels,
}

const { port, secret } = JSON.parse(process.env[TICKET_VARIABLE] ?? '') as Ticket
delete process.env[TICKET_VARIABLE]
const socket = connect({ port, host: '127.0.0.1', noDelay: true })

const channel = new Channel(socket, { handle, describe })
const jobs = new Map<number, AssignedJob>()

function handle({ job: id = -1, method: name, params }: Message): unknown {
  if (name === 'ping') return null
  if (name === 'leave') {
    // A run that the host has given up on would otherwise go on, and meet the real services.
    for (const job of jobs.values()) job.close()
    return leaveSetups()
  }
  const job = jobs.get(id) ?? new AssignedJob(id, channel)
  jobs.set(id, job)
  if (name === 'end') return job.end(() => end({}, job))
  if (name !== 'close') return job.answer(() => METHODS[name as keyof typeof METHODS](params as never, job))
  jobs.delete(id)
  return job.close()
}

for (const stream of [process.stdout, process.stderr]) {
  const write = stream.write.bind(stream) as (...args: unknown[]) => boolean
  stream.write = (chunk: string | Uint8Array, ...rest: unknown[]): boolean => {
    const job = currentJob.getStore()
    if (!job) return write(chunk, ...rest)
    const text = typeof chunk === 'string' ? chunk : Buffer.from(chunk).toString()
    for (let at = 0; at < text.length; at += PRINTED_PIECE)
      job.tell('printed', { text: text.slice(at, at + PRINTED_PIECE) })
    return write('', ...rest)
  }
}

separateEnvironments()
guardProcess()
brandChildren()
seamRequiredAdk()
mapStackTraces()
overhearFiles()
keepToCommit()
syncBuiltinESMExports()
await prepareIfSpare()
stopWaiting()
// The host asks for nothing until it has this.
socket.write(secret)

/** An error that nothing catches is its own job's, and no other's. */
process.on('uncaughtException', (error) => {
  const isHandledByUser = process.listenerCount('uncaughtException') > 1
  if (isHandledByUser) return
  const job = currentJob.getStore()
  if (job) return job.fail(error)
  channel.send({ method: 'dying', params: describe(error) })
  process.exit(1)
})
process.on('exit', (code) => {
  // This runs inside process.exit(), so the stack shows who called it.
  channel.send({ method: 'dying', params: describe(new Exit(`process.exit(${code}) was called`)) })
})

await channel.closed
// The reaper goes first, as it finds the descendants through this process.
setTimeout(() => killGroup(process.pid), ORPHAN_GRACE_MS)
