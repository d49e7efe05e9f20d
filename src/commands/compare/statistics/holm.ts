import { sum } from '../../../lib/exact-arithmetic.ts'

export interface WeightedTest {
  chance: number
  weight: number
}

/**
 * Holm's method with weights: the tests share `errorRate`, and those that find a difference hand their shares to the rest.
 * Returns the level that each test was last held to. It found a difference if its chance is below that.
 */
export function levelsOf(tests: WeightedTest[], errorRate: number): number[] {
  const levels = new Map<WeightedTest, number>()
  for (let open = tests, before = Infinity; open.length < before;) {
    before = open.length
    const whole = sum(open.map(({ weight }) => weight))
    for (const test of open) levels.set(test, (errorRate * test.weight) / whole)
    open = open.filter((test) => test.chance >= levels.get(test)!)
  }
  return tests.map((test) => levels.get(test)!)
}
