import { dirname } from 'node:path'
import * as z from 'zod'
import type { Loosening } from '../../core/loosening.ts'
import type { Criterion, PlannedCase } from '../../core/plan.ts'
import { collectProblems, type Place } from '../../core/problem.ts'
import type { TrackedMetric } from '../../core/track-record.ts'
import { readTrackRecord, rowKey } from '../../formats/track-record.ts'
import { shortDigestOf } from '../../lib/digest.ts'
import type { Tally } from '../../lib/exact-tests.ts'
import { builtInMetric } from '../../score/metrics.ts'
import { canonicalText } from '../../text/canonical-text.ts'
import { changesBetween, fromTo } from '../../text/changes.ts'
import { tallyText } from '../../text/score-text.ts'
import { recordOf } from '../../verdict/track-record/against-record.ts'
import { canBlock, checkMetricName } from './by-metric.ts'
import { defineSetting, type DraftCase } from './setting.ts'

const trackRecordSchema = z.strictObject({
  file: z.string().trim().min(1),
  metrics: z.array(z.string()).min(1),
  falseAlarms: z.number().min(0.001).max(0.5).default(0.05),
})

export const trackRecordSetting = defineSetting({
  schema: trackRecordSchema,
  read({ file, metrics, falseAlarms }, node, criteria) {
    metrics.forEach((name, index) => checkMetricName(name, node.nearest('metrics', index), criteria))
    const { root, path, problems } = node.source
    const shown = root.show(root.resolve(dirname(path), file))
    const rows = collectProblems(problems, () => readTrackRecord(root, shown))
    return { file: shown, place: node.nearest('file').place, listed: metrics, falseAlarms, rows }
  },
  plan({ own, shared, draft, inputsDigest }) {
    const setting = own ?? shared
    if (!setting) return { trackRecord: undefined }
    const { listed, rows, ...policy } = setting
    const tracked = draft.criteria.filter(
      (criterion) => listed.includes(criterion.name) && canBlock(criterion),
    )
    const metrics = tracked.map((criterion): TrackedMetric => {
      const { name } = criterion
      const digest = digestOfMeasured(draft, inputsDigest(), criterion)
      const row = rows?.get(rowKey({ evalSet: draft.set.file, case: draft.id, metric: name }))
      if (row?.digest === digest) return { name, digest, record: { passed: row.passed, runs: row.runs } }
      return { name, digest, record: row ? 'edited' : 'not measured' }
    })
    return { trackRecord: { ...policy, isWritten: rows !== undefined, sharedBy: 1, metrics } }
  },
  shapesConversation: false,
  loosenings: (before, after) => [...looseningsOf(before, after)],
})

/** All that decides how often a given agent passes. Committed records hold it, so it must not change between releases. */
function digestOfMeasured(
  { turns, rubrics, finalState, ownFields, prices }: DraftCase,
  inputs: string,
  described: Criterion,
): string {
  const { description: _, options, ...criterion } = described
  // An option that a later release adds is at its default, and so changes nothing here.
  const defaults = builtInMetric(described)?.options.safeParse({}).data
  const chosen = Object.fromEntries(
    changesBetween(defaults, options).map(({ path, after }) => [path.join('.'), after]),
  )
  const expected = turns.map(({ invocation, calls, rubrics: ofTurn }) => ({
    answer: invocation.finalResponse,
    steps: invocation.intermediateData,
    calls,
    rubrics: ofTurn,
  }))
  const values = described.code?.instance && ownFields?.values
  const rates = builtInMetric(described)?.readsPrices && prices
  return shortDigestOf(
    canonicalText({ inputs, expected, rubrics, finalState, values, rates, criterion, chosen }),
  )
}

function tallyOnRecord(evalCase: PlannedCase, metric: string): Tally | undefined {
  const record = recordOf(evalCase, metric)
  return typeof record === 'string' ? undefined : record
}

/** Fewer runs at the same rate leave more room for chance. */
const toleratesMore = (was: Tally, is: Tally): boolean =>
  is.passed * was.runs < was.passed * is.runs || is.runs < was.runs

function* looseningsOf(before: PlannedCase, after: PlannedCase): Generator<Loosening> {
  const tolerance = (message: string, place?: Place): Loosening => ({ kind: 'new tolerance', message, place })
  if (!after.trackRecord) {
    if (before.trackRecord && after.repeats.runs > 1)
      yield tolerance("gate.track_record is gone, so a metric's other runs can outweigh one that fails.")
    return
  }
  const { file, place, falseAlarms } = after.trackRecord
  for (const { name } of before.criteria.filter(canBlock)) {
    const [was, is] = [tallyOnRecord(before, name), tallyOnRecord(after, name)]
    if (is && !was)
      yield tolerance(`${name} may now fail as it does on record, where ${tallyText(is)} runs passed.`, {
        file,
      })
    else if (is && was && toleratesMore(was, is))
      yield tolerance(`The track record of ${name} went from ${tallyText(was)} to ${tallyText(is)}.`, {
        file,
      })
  }
  const was = before.trackRecord?.falseAlarms ?? 0
  if (falseAlarms < was)
    yield tolerance(`false_alarms fell ${fromTo(was, falseAlarms)}, so it takes more to block.`, place)
}
