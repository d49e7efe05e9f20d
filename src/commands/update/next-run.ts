// What the updated case itself shows to stand in the way of its next run.
import { getAllToolCallsWithResponses } from '../../core/invocation.ts'
import type { PlannedCase, ToolMock } from '../../core/plan.ts'
import type { Transcript } from '../../core/transcript.ts'
import { jsonEquals } from '../../lib/json.ts'
import { builtInMetric } from '../../score/metrics.ts'
import { withoutCredentials } from '../../text/call-text.ts'

/** A recorded response that now answers another call would send the next run another way than this one. */
function misleadingMock(
  before: PlannedCase,
  after: PlannedCase,
  { turns }: Transcript,
): ToolMock | undefined {
  const exchanges = turns.flatMap(({ intermediateData }) => getAllToolCallsWithResponses(intermediateData))
  const isOld = ({ name, args, outcomes }: ToolMock): boolean | undefined =>
    before.mocks?.tools.some((old) => jsonEquals([old.name, old.args, old.outcomes], [name, args, outcomes]))
  const misleads = ({ name, args, outcomes }: ToolMock): boolean =>
    exchanges
      .filter(([call]) => call.name === name && jsonEquals(withoutCredentials(call.args), args))
      .some(
        ([, got], index) =>
          !jsonEquals(outcomes[index] ?? outcomes.at(-1), { response: got?.response ?? null }),
      )
  return after.mocks?.tools.find((mock) => !isOld(mock) && misleads(mock))
}

export function obstacleToNextRun(
  before: PlannedCase,
  after: PlannedCase,
  transcript: Transcript,
): string | undefined {
  for (const criterion of after.criteria) {
    const metric = builtInMetric(criterion)
    const why = metric?.compares && metric.obstacle?.(after, criterion)
    if (why) return `${criterion.name} could not pass afterwards, as ${why}`
  }
  const mock = misleadingMock(before, after, transcript)
  return mock && `a recorded response of ${mock.name} would mock a call that it was not recorded for`
}
