import type { PlannedCase } from '../core/plan.ts'
import { shortDigestOf } from '../lib/digest.ts'
import { parseJson } from '../lib/json.ts'
import { canonicalText } from '../text/canonical-text.ts'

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
  return shortDigestOf(canonicalText(inputs))
}
