import { join } from 'node:path'
import { ROOT } from '../../scripts/root.ts'
import type { CommandRun } from '../support/project.ts'

export const LANGUAGES = ['python', 'typescript']

export const SAMPLES = join(ROOT, 'samples')

/** `{case: {metric: [status, score]}}`, without the metrics that only inform. */
export const scoresOf = ({ results }: CommandRun): Record<string, Record<string, unknown>> =>
  Object.fromEntries(
    results!.cases.map(({ id, metrics, crossRun }) => [
      id,
      Object.fromEntries(
        [...metrics, ...crossRun]
          .filter(({ score }) => score.status !== 'INFORMATIONAL')
          .map(({ name, score }) => [
            name,
            [score.status, 'value' in score ? score.value : score.fault.message],
          ]),
      ),
    ]),
  )
