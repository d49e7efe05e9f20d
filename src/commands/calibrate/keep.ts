// Brings the calibration beside each config up to date. Each model has a record of its own for each metric.
import { type CalibratedJudge, calibratedJudgeSchema } from '../../core/calibration.ts'
import { collectProblems, type Problem } from '../../core/problem.ts'
import { calibrationFileOf, readCalibrations, writeCalibrations } from '../../formats/calibration.ts'
import { groupBy } from '../../lib/group-by.ts'
import { stringifyJson } from '../../lib/json.ts'
import type { Root } from '../../lib/root.ts'
import type { Mask } from '../../secrets/mask.ts'
import type { WeighedJudge, MetricCalibration } from './calibration.ts'

/** The rest may quote conversations. */
const recordOf = (found: MetricCalibration): CalibratedJudge => calibratedJudgeSchema.strip().parse(found)

const isSettled = ({ standing }: CalibratedJudge): boolean =>
  standing === 'good enough' || standing === 'not good enough'

/** Why a new result says less than the record, which then stays. One that shows the judge to be bad never does. */
function whyWeaker(found: CalibratedJudge, earlier: CalibratedJudge): string | undefined {
  if (isSettled(found)) return undefined
  if (!found.labels && earlier.labels) return 'this run has no labels for it'
  const { bad, good } = (found.labels ?? found.spoilings)!
  if (bad.unscored + good.unscored > 0) return 'some answers went unscored this time'
  const isSameJudge =
    stringifyJson([found.setup, found.minAgreement]) === stringifyJson([earlier.setup, earlier.minAgreement])
  return isSameJudge && earlier.labels && isSettled(earlier)
    ? 'this run has too few labels to tell'
    : undefined
}

/** Returns the files that were written. */
export function keepCalibrations(
  root: Root,
  judges: WeighedJudge[],
  mask: Mask,
  problems: Problem[],
): string[] {
  const measured = judges
    .flatMap(({ cutShortBy, metrics }) => (cutShortBy ? [] : metrics))
    .filter(({ labels, spoilings }) => labels ?? spoilings)

  function update(file: string, found: MetricCalibration[]): string[] {
    const keyOf = ({ metric, model }: CalibratedJudge): string => `${metric} by ${model}`
    const records = new Map(readCalibrations(root, file)?.map((record) => [keyOf(record), record]))
    let hasNews = false
    for (const record of found.map((one) => mask.freeTextIn(calibratedJudgeSchema, recordOf(one)))) {
      const earlier = records.get(keyOf(record))
      const why = earlier && whyWeaker(record, earlier)
      const message = `The last calibration of ${keyOf(record)} stays, since ${why}.`
      if (why) problems.push({ severity: 'notice', message, place: { file } })
      else records.set(keyOf(record), { ...record, labels: record.labels ?? earlier?.labels })
      hasNews ||= !why
    }
    if (hasNews) writeCalibrations(root, file, [...records.values()])
    return hasNews ? [file] : []
  }

  return groupBy(measured, ({ place }) => place.file).flatMap(
    (found) => collectProblems(problems, () => update(calibrationFileOf(found[0].place.file), found)) ?? [],
  )
}
