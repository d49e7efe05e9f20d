import {
  type Change,
  changesBetween,
  describe,
  fromTo,
  onlyGrew,
  rose,
  type Sign,
} from '../../core/changes.ts'
import type { Criterion, PlannedCase } from '../../core/plan.ts'
import type { Rubric } from '../../core/scenario.ts'
import { isObject } from '../../lib/json.ts'
import { rubricSigns } from './expectations.ts'

export type IsCeiling = (criterion: Criterion) => boolean

const STRICTEST_FIRST: unknown[] = ['EXACT', 'IN_ORDER', 'ANY_ORDER']

const isExact = (matcher: unknown): boolean => isObject(matcher) && matcher.type === 'exact'

/** By an option's name, the changes of it that cannot let more through. Any other change is reported. */
const HARMLESS = new Map<string | undefined, (change: Change) => boolean>([
  ['matchType', ({ before, after }) => STRICTEST_FIRST.indexOf(after) < STRICTEST_FIRST.indexOf(before)],
  ['ignoreArgs', ({ after }) => after === false],
  ['tolerance', ({ path, before, after }) => rose({ path, before: after, after: before })],
  ['numSamples', rose],
  ['parallelismLimit', () => true],
  ['allowExtraArgs', () => true],
  ['rules', ({ before, after }) => onlyGrew(before, after)],
])

const ABOUT_MATCHING = ['matchType', 'ignoreArgs', 'argsMatcher', 'trajectory']

/** An argument that loses its own matcher falls to the default one. */
function isNowExact({ path, after }: Change, options: unknown): boolean {
  if (!path.includes('argsMatcher')) return false
  const { argsMatcher } = options as { argsMatcher: { defaultMatcher: unknown } }
  return isExact(path.at(-2) === 'perArgMatchers' ? (after ?? argsMatcher.defaultMatcher) : after)
}

function* optionSigns(before: Criterion, after: Criterion): Generator<Sign> {
  const { name, code } = after
  for (const change of changesBetween(before.options, after.options)) {
    const { path } = change
    if (code) {
      // Only the user's code knows what its options mean.
      if (path[0] !== 'threshold') yield { kind: 'changed setting', message: `${name}: ${describe(change)}` }
    } else if (path.join() === 'rubrics') {
      yield* rubricSigns(change.before as Rubric[], change.after as Rubric[], undefined)
    } else if (!HARMLESS.get(path.at(-1))?.(change) && !isNowExact(change, after.options)) {
      const kind = path.some((key) => ABOUT_MATCHING.includes(key)) ? 'looser matching' : 'changed setting'
      yield { kind, message: `${name}: ${describe(change)}` }
    }
  }
}

function* criterionSigns(before: Criterion, after: Criterion, isCeiling: IsCeiling): Generator<Sign> {
  const { name, threshold } = after
  const ceiling = isCeiling(after)
  if (ceiling ? threshold! > before.threshold! : threshold! < before.threshold!) {
    const moved = ceiling ? `The ceiling of ${name} rose` : `The threshold of ${name} fell`
    yield { kind: 'lowered threshold', message: `${moved} ${fromTo(before.threshold, threshold)}.` }
  }
  if (before.code?.name !== after.code?.name) {
    const [was, is] = [before, after].map(({ code }) => code?.name ?? 'the built-in metric')
    yield { kind: 'edited metric code', message: `${name} is now scored by ${is} instead of ${was}.` }
    return
  }
  yield* optionSigns(before, after)
  const [was, is] = [before, after].map(
    ({ threshold: _bar, options: _options, description: _description, ...rest }) => rest,
  )
  for (const change of changesBetween(was, is)) {
    yield { kind: 'changed setting', message: `${name}: ${describe(change)}` }
  }
}

/** How the metrics that could block a case have changed. A sign's place is its metric's line in the config. */
export function* criteriaSigns(
  before: PlannedCase,
  after: PlannedCase,
  isCeiling: IsCeiling,
): Generator<Sign> {
  for (const was of before.criteria) {
    if (was.threshold === null) continue
    const is = after.criteria.find(({ name, threshold }) => name === was.name && threshold !== null)
    const skip = after.skipped.find(({ metric }) => metric === was.name)
    if (skip) yield { kind: 'new skip', message: `${was.name} is now skipped: ${skip.reason}` }
    else if (!is) yield { kind: 'removed metric', message: `${was.name} no longer blocks.` }
    else for (const sign of criterionSigns(was, is, isCeiling)) yield { ...sign, place: is.place }
  }
}
