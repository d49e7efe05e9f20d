import type { PlannedCase } from '../core/plan.ts'
import type { OffLimits } from './protocol.ts'

/** An import belongs to no case, so it has no recording and no mocks. What they would have stood in for must not run. */
export function offLimitsOnImport(
  cases: PlannedCase[],
  { mode = 'live' }: { mode?: string },
): OffLimits | undefined {
  const mocks = cases.flatMap((evalCase) => evalCase.mocks ?? [])
  const mocked = new Set(mocks.flatMap(({ tools }) => tools.map(({ name }) => name)))
  if (mode === 'live' && mocks.length === 0) return undefined
  return {
    models: mode !== 'live',
    tools: mocks.some(({ strict }) => strict) ? 'all' : [...mocked],
    metadataServer: mode === 'replay',
  }
}
