import type { Calibration, MetricCalibration } from '../calibration.ts'

export interface MetricRow extends MetricCalibration {
  /** The metric, with its config and its model where there are several. */
  name: string
}

export function rowsOf({ judges }: Calibration): MetricRow[] {
  const all = judges.flatMap(({ metrics }) => metrics)
  const isOneConfig = all.every(({ place }) => place.file === all[0]!.place.file)
  return all.map((one) => ({
    ...one,
    name: [one.metric, !isOneConfig && `in ${one.place.file}`, judges.length > 1 && `by ${one.model}`]
      .filter(Boolean)
      .join(' '),
  }))
}
