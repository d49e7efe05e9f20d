import type { Event } from '@google/adk'
import type { JsonObject } from '../../lib/json.ts'
import { type AgentAddress, type AgentEvent, isSmallEnough } from '../protocol.ts'
import type { LoadedRoot } from './agent-loader.ts'
import { describeAgent, findAgent, partsOf } from './agent-tree.ts'
import type { AssignedJob, Conversation } from './job.ts'
import { inspectSwaps, swapModels } from './model-swap.ts'
import { plain, rounded } from './plain.ts'

/** Runs a case through ADK's Runner. */
export function adkConversation(
  { adk, app, agent: whole }: LoadedRoot,
  { agentName, swaps }: AgentAddress,
  job: AssignedJob,
): Conversation {
  const agent = agentName ? findAgent(adk, whole, agentName) : whole
  if (swaps) swapModels(job, swaps)
  const sessionService = new adk.InMemorySessionService()
  const artifactService = new adk.InMemoryArtifactService()
  let key = { appName: '', userId: '', sessionId: '' }

  async function artifactsOf({ actions }: Event): Promise<object> {
    const files = Object.entries(actions?.artifactDelta ?? {}).map(async ([filename, version]) => {
      const part = await artifactService.loadArtifact({ ...key, filename, version })
      return [filename, part && isSmallEnough(part) ? part : undefined] as const
    })
    return Object.fromEntries(await Promise.all(files))
  }

  return {
    inspect: async () => ({
      adkVersion: adk.version,
      ...(swaps && inspectSwaps(adk, partsOf(adk, agent), job)),
      ...(await describeAgent(adk, agent)),
    }),

    async start({ session: given, artifacts, recording, mocking, revising }) {
      key = { appName: given.appName, userId: given.userId, sessionId: given.sessionId }
      const session = await sessionService.createSession({
        ...key,
        state: JSON.parse(given.stateJson) as JsonObject,
      })
      for (const event of rounded(given.events)) {
        const actions = adk.createEventActions(event.actions as Partial<Event['actions']>)
        await sessionService.appendEvent({ session, event: adk.createEvent({ ...event, actions }) })
      }
      for (const [filename, part] of Object.entries(artifacts)) {
        await artifactService.saveArtifact({ ...key, filename, artifact: part as object })
      }
      const runner = new adk.Runner({
        appName: key.appName,
        agent,
        plugins: app?.plugins,
        resumabilityConfig: app?.resumabilityConfig,
        sessionService,
        artifactService,
        memoryService: new adk.InMemoryMemoryService(),
      })
      job.adkRun = { runner, recording, mocking, revising }
    },

    async turn(message) {
      const newMessage = rounded(message) as NonNullable<Event['content']>
      const events = job.adkRun?.runner.runAsync({ ...key, newMessage, abortSignal: job.closed })
      for await (const event of events ?? [])
        job.tell('event', plain({ ...event, artifacts: await artifactsOf(event) }) as AgentEvent)
      return {}
    },

    finalState: async () => (await sessionService.getSession(key))?.state,
  }
}
