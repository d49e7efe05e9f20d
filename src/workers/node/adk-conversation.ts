import type { Event } from '@google/adk'
import type { JsonObject } from '../../lib/json.ts'
import type { AgentEvent } from '../protocol.ts'
import type { AdkModule, RootAgentOrApp } from './adk.ts'
import { describeAgent, findAgent, partsOf } from './agent-tree.ts'
import type { AssignedJob, Conversation } from './job.ts'
import { plain, rounded } from './plain.ts'
import { throughHost } from './tool-seam.ts'

/** Runs a case through ADK's Runner. */
export function adkConversation(
  adk: AdkModule,
  root: RootAgentOrApp,
  agentName: string | undefined,
  job: AssignedJob,
): Conversation {
  const app = adk.isApp(root) ? root : undefined
  const whole = adk.isApp(root) ? root.rootAgent : root
  const agent = agentName ? findAgent(adk, whole, agentName) : whole
  const sessionService = new adk.InMemorySessionService()
  const artifactService = new adk.InMemoryArtifactService()
  let key = { appName: '', userId: '', sessionId: '' }

  return {
    inspect: async () => ({ adkVersion: adk.version, ...(await describeAgent(adk, agent)) }),

    async start({ session: given, artifacts, recording, mocking }) {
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
      job.adkRun = { runner, recording, mocking }
      // A workflow may run a tool without asking any plugin.
      if (mocking) for (const tool of partsOf(adk, agent).filter(adk.isBaseTool)) throughHost(adk, tool)
    },

    async turn(message) {
      const newMessage = rounded(message) as NonNullable<Event['content']>
      const events = job.adkRun?.runner.runAsync({ ...key, newMessage, abortSignal: job.closed })
      for await (const event of events ?? []) job.tell('event', plain(event) as AgentEvent)
      return {}
    },

    finalState: async () => (await sessionService.getSession(key))?.state,
  }
}
