import { basename } from 'node:path'
import type { App, Event, Runner, Session } from '@google/adk'
import type { JsonObject } from '../../core/json.ts'
import type { AgentEvent, Inspection, ParamsOf, WorkerMethods } from '../protocol.ts'
import { type AdkModule, loadAdk } from './adk.ts'
import { Refusal } from './errors.ts'
import type { Job } from './job.ts'
import { plain } from './plain.ts'
import { UserModules } from './user-modules.ts'

type Params<Name extends keyof WorkerMethods> = ParamsOf<WorkerMethods[Name]>
type Root = { app: App } | { agent: App['rootAgent'] }

const conversations = new WeakMap<Job, { runner: Runner; session: Session }>()

export async function inspect({ path }: Params<'inspect'>): Promise<Inspection> {
  await loadRoot(await loadAdk(path), path)
  return {}
}

export async function start({ path, session: given }: Params<'start'>, job: Job): Promise<void> {
  const adk = await loadAdk(path)
  const sessionService = new adk.InMemorySessionService()
  const runner = new adk.Runner({
    ...(await loadRoot(adk, path)),
    appName: given.appName,
    sessionService,
    artifactService: new adk.InMemoryArtifactService(),
    memoryService: new adk.InMemoryMemoryService(),
  })
  const { userId, sessionId } = given
  const state = JSON.parse(given.stateJson) as JsonObject
  const session = await sessionService.createSession({ appName: runner.appName, userId, sessionId, state })
  for (const event of given.events) {
    const actions = adk.createEventActions(event.actions as Partial<Event['actions']>)
    await sessionService.appendEvent({ session, event: adk.createEvent({ ...event, actions }) })
  }
  conversations.set(job, { runner, session })
}

export async function turn({ message }: Params<'turn'>, job: Job): Promise<void> {
  const { runner, session } = conversationOf(job)
  const newMessage = message as NonNullable<Event['content']>
  const events = runner.runAsync({
    userId: session.userId,
    sessionId: session.id,
    newMessage,
    abortSignal: job.closed,
  })
  for await (const event of events) job.tell('event', plain(event) as AgentEvent)
}

export async function end(_params: object, job: Job): Promise<{ state: JsonObject }> {
  const { runner, session } = conversationOf(job)
  const { appName, userId, id: sessionId } = session
  const stored = await runner.sessionService.getSession({ appName, userId, sessionId })
  return { state: plain(stored?.state ?? {}) as JsonObject }
}

function conversationOf(job: Job): { runner: Runner; session: Session } {
  const conversation = conversations.get(job)
  if (!conversation) throw new Error('The conversation has not been started.')
  return conversation
}

/** Evaluates the user's modules afresh, and picks the export that `adk run` would. */
async function loadRoot(adk: AdkModule, path: string): Promise<Root> {
  const exported = await new UserModules({ '@google/adk': adk }).import(path, path)
  const candidates = [
    exported.app,
    exported.rootApp,
    exported.rootAgent,
    exported.default,
    ...Object.values(exported),
  ]
  const app = candidates.find(adk.isApp)
  if (app) return { app }

  const isRoot = (value: unknown): value is App['rootAgent'] =>
    adk.isBaseAgent(value) || adk.isWorkflow(value)
  const named = [exported.rootAgent, exported.default, exported].find(isRoot)
  const [only, ...others] = new Set(named ? [named] : candidates.filter(isRoot))
  if (only && others.length === 0) return { agent: only }
  const found = only ? 'exports several agents' : 'exports no ADK agent'
  throw new Refusal(
    `${basename(path)} ${found}. Export the one to evaluate as \`rootAgent\`, or an App as \`app\`.`,
  )
}
