import { isHttpUrl } from '../../../lib/url.ts'
import { cannotSwapIn } from '../check-swaps.ts'
import type { AgentKind } from '../kind.ts'

export const remoteAgent: AgentKind = {
  looksLike: 'the URL of an ADK API server or an A2A agent',
  locate: (_, agent) => (isHttpUrl(agent) ? agent : undefined),
  async open(address, setup) {
    if (setup.swaps?.length) throw cannotSwapIn('An agent at a URL')
    return (await import('./open.ts')).openRemoteAgent(address, setup)
  },
}
