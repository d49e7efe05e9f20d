import type { StoredCase } from '../core/stored-case.ts'

export interface Flakiness {
  passed: number
  /** Runs that passed or failed; a crashed or unscored run is neither. */
  decided: number
  /** The 95% Wilson score interval of the pass rate. */
  interval: [number, number]
}

const Z_95 = 1.959963984540054

/** Set for a case that both passed and failed among its runs. */
export function flakiness({ runs }: StoredCase): Flakiness | undefined {
  const passed = runs.filter(({ status }) => status === 'PASSED').length
  const failed = runs.filter(({ status }) => status === 'FAILED').length
  if (passed === 0 || failed === 0) return undefined

  const decided = passed + failed
  const weight = decided + Z_95 ** 2
  const centre = (passed + Z_95 ** 2 / 2) / weight
  const margin = (Z_95 * Math.sqrt((passed * failed) / decided + Z_95 ** 2 / 4)) / weight
  return { passed, decided, interval: [centre - margin, centre + margin] }
}
