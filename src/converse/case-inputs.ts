import { createHash } from 'node:crypto'
import { substanceOf } from '../core/canonical-text.ts'
import type { PlannedCase } from '../core/plan.ts'
import { parseJson } from '../lib/json.ts'

/** A digest of what shapes a case's conversation. What it is scored against is left out. */
export function digestOfInputs({
  turns,
  scenario,
  simulator,
  session,
  mocks,
  artifacts,
}: PlannedCase): string {
  const said = turns.map(({ invocation }) => invocation.userContent)
  const inputs = {
    said,
    scenario,
    simulator: scenario && simulator,
    mocks,
    artifacts,
    session: { ...session, stateJson: parseJson(session.stateJson) },
  }
  return createHash('sha256').update(substanceOf(inputs)).digest('hex').slice(0, 16)
}
