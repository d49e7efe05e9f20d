import { isHttpUrl } from '../../../lib/url.ts'
import type { AgentKind } from '../kind.ts'

export const remoteAgent: AgentKind = {
  looksLike: 'the URL of an ADK API server or an A2A agent',
  locate: (_, agent) => (isHttpUrl(agent) ? agent : undefined),
  open: async (address, setup) => (await import('./open.ts')).openRemoteAgent(address, setup),
}
