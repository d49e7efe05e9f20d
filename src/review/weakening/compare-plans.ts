import type { Loosening } from '../../core/loosening.ts'
import type { EvalCase, PlannedCase } from '../../core/plan.ts'
import type { Place } from '../../core/problem.ts'
import type { IsCeiling } from '../../plan/settings/setting.ts'
import { ALL_SETTINGS, type SettingField } from '../../plan/settings/settings.ts'
import { changedSettings } from '../../text/changes.ts'
import { criteriaLoosenings } from './criteria.ts'
import { dilutionByCase, dilutionByConfig, dilutionByRules } from './dilution.ts'
import { expectationLoosenings, ownFieldLoosenings } from './expectations.ts'
import type { CasePair } from './pair-cases.ts'
import { repeatLoosenings } from './repeats.ts'
import type { Weakening } from './schema.ts'

export interface PlanContext {
  isCeiling: IsCeiling
  /** Whether a file differs from the base's. */
  isEdited: (file: string) => boolean
}

function* deletions(pairs: CasePair[], head: PlannedCase[]): Generator<Weakening> {
  const remaining = new Set(head.map(({ set }) => set.file))
  const deleted = pairs.flatMap(({ before, after }) => (after ? [] : before))
  for (const file of new Set(deleted.map(({ set }) => set.file))) {
    const ids = deleted.filter(({ set }) => set.file === file).map(({ id }) => id)
    yield remaining.has(file)
      ? { kind: 'deleted case', message: `Gone from ${file}.`, place: { file }, cases: ids }
      : { kind: 'deleted eval set', message: `${file} is no longer evaluated.`, place: { file }, cases: ids }
  }
}

const configOf = ({ criteria }: PlannedCase): string | undefined =>
  criteria.find(({ place }) => place)?.place?.file

/** One that has only moved, or that another has replaced, is compared by what it says. */
export function deletedConfigs(pairs: CasePair[], isGone: (file: string) => boolean): Weakening[] {
  const dropped = pairs.flatMap(({ before, after }) => (after && !configOf(after) && configOf(before)) || [])
  return [...new Set(dropped)].filter(isGone).map((file) => ({
    kind: 'deleted config',
    message: `${file} is gone, so other criteria apply.`,
    place: { file },
    cases: [],
  }))
}

/** A loosening with the cases that show it. */
interface SharedLoosening {
  loosening: Loosening
  cases: [PlannedCase, ...PlannedCase[]]
}

/** Each loosening once for each config or eval set, as `fileOf` says. */
function looseningsByFile(
  pairs: CasePair[],
  looseningsOf: (before: PlannedCase, after: PlannedCase) => Loosening[],
  fileOf: (evalCase: PlannedCase) => string | undefined,
): SharedLoosening[] {
  const found = new Map<string, SharedLoosening>()
  for (const { before, after } of pairs) {
    if (!after) continue
    for (const loosening of looseningsOf(before, after)) {
      const key = JSON.stringify([loosening, fileOf(after)])
      const shared = found.get(key)
      if (!shared) found.set(key, { loosening, cases: [after] })
      else if (shared.cases.at(-1) !== after) shared.cases.push(after)
    }
  }
  return [...found.values()]
}

/** A setting is written in the config or in a case's own `gate`. If both were edited, its reach tells which. */
function placeOfSetting(
  { loosening, cases }: SharedLoosening,
  head: PlannedCase[],
  { isEdited }: PlanContext,
): Place {
  const [first] = cases
  const file = configOf(first)
  // A metric that is gone has no line, so those that are left stand in.
  const left =
    loosening.kind === 'removed metric' ? first.criteria.find(({ place }) => place)?.place : undefined
  const inConfig = loosening.place ?? left ?? { file: file ?? first.set.file }
  if (!isEdited(first.set.file)) return inConfig
  const isAlone = cases.length === 1 && head.some((other) => other !== first && configOf(other) === file)
  return file && isEdited(file) && !isAlone ? inConfig : first.place
}

const toWeakening = ({ loosening, cases }: SharedLoosening): Weakening => ({
  ...loosening,
  cases: cases.map(({ id }) => id),
})

type Comparer = (before: PlannedCase, after: PlannedCase) => Iterable<Loosening>

/** What the config gives a case besides its `gate`. A field that no setting plans must be compared here. */
const OF_CONFIG: Record<
  Exclude<keyof PlannedCase, keyof EvalCase | SettingField | 'inputsDigest'> | 'criteria' | 'repeats',
  Comparer
> = {
  criteria: (before, after) => [
    ...criteriaLoosenings(before, after),
    ...dilutionByConfig(before, after),
    ...dilutionByRules(before, after),
  ],
  repeats: (before, after) => repeatLoosenings(before.repeats, after.repeats),
  simulator: (before, after) =>
    changedSettings(
      { userSimulatorConfig: before.scenario && before.simulator },
      { userSimulatorConfig: after.scenario && after.simulator },
    ),
}

const configLoosenings = (before: PlannedCase, after: PlannedCase, isCeiling: IsCeiling): Loosening[] => [
  ...ALL_SETTINGS.flatMap(([, setting]) => setting.loosenings(before, after, isCeiling)),
  ...Object.values(OF_CONFIG).flatMap((compare) => [...compare(before, after)]),
]

/** What `head` may let through that the base stopped. A change to a config is told once, with all its cases. */
export function comparePlans(pairs: CasePair[], head: PlannedCase[], context: PlanContext): Weakening[] {
  const settings = looseningsByFile(
    pairs,
    (before, after) => configLoosenings(before, after, context.isCeiling),
    configOf,
  )
  const expectations = looseningsByFile(
    pairs,
    (before, after) => [
      ...expectationLoosenings(before, after),
      ...ownFieldLoosenings(before, after),
      ...dilutionByCase(before, after),
    ],
    ({ set }) => set.file,
  )
  return [
    ...deletions(pairs, head),
    ...settings.map((one) => ({ ...toWeakening(one), place: placeOfSetting(one, head, context) })),
    ...expectations.map(toWeakening),
  ]
}
