import type { Sign } from '../../core/changes.ts'
import type { Weakening } from '../../core/comparisons.ts'
import { getText } from '../../core/content.ts'
import { caseKey, type PlannedCase } from '../../core/plan.ts'
import type { Place } from '../../core/problem.ts'
import { criteriaSigns, type IsCeiling } from './criteria.ts'
import { type AveragingOf, dilutionByCase, dilutionByConfig } from './dilution.ts'
import { expectationSigns } from './expectations.ts'
import { settingSigns } from './settings.ts'

export interface PlanContext {
  isCeiling: IsCeiling
  averagingOf: AveragingOf
  /** Whether a file differs from the base's. */
  isEdited: (file: string) => boolean
}

interface Pair {
  before: PlannedCase
  after: PlannedCase | undefined
}

const openingOf = ({ turns, scenario }: PlannedCase): string =>
  scenario?.startingPrompt ?? getText(turns[0]?.invocation.userContent)

/** A case that moved to another file, or got another id and nothing else, is still the same case. */
function pairUp(base: PlannedCase[], head: PlannedCase[]): Pair[] {
  const pairs: Pair[] = base.map((before) => ({ before, after: undefined }))
  const unclaimed = new Set(head)
  function pairBy(keyOf: (evalCase: PlannedCase) => string, onlyIfAlike = false): void {
    const candidates = new Map<string, Set<PlannedCase>>()
    for (const one of unclaimed)
      candidates.set(keyOf(one), (candidates.get(keyOf(one)) ?? new Set()).add(one))
    for (const pair of pairs.filter(({ after }) => !after)) {
      const fitting = candidates.get(keyOf(pair.before))
      pair.after = [...(fitting ?? [])].find(
        (one) => !onlyIfAlike || expectationSigns(pair.before, one).next().done,
      )
      if (pair.after) for (const set of [fitting, unclaimed]) set?.delete(pair.after)
    }
  }
  pairBy(caseKey)
  pairBy(({ id }) => id)
  pairBy(openingOf, true)
  return pairs
}

function* deletions(pairs: Pair[], head: PlannedCase[]): Generator<Weakening> {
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

/** A sign with the cases that show it. */
interface Sighting {
  sign: Sign
  cases: [PlannedCase, ...PlannedCase[]]
}

/** Each sign once for each config or eval set, as `fileOf` says. */
function sightings(
  pairs: Pair[],
  signsOf: (before: PlannedCase, after: PlannedCase) => Sign[],
  fileOf: (evalCase: PlannedCase) => string | undefined,
): Sighting[] {
  const found = new Map<string, Sighting>()
  for (const { before, after } of pairs) {
    if (!after) continue
    for (const sign of signsOf(before, after)) {
      const key = JSON.stringify([sign, fileOf(after)])
      const sighting = found.get(key)
      if (!sighting) found.set(key, { sign, cases: [after] })
      else if (sighting.cases.at(-1) !== after) sighting.cases.push(after)
    }
  }
  return [...found.values()]
}

/** A setting is written in the config or in a case's own `gate`. If both were edited, its reach tells which. */
function placeOfSetting({ sign, cases }: Sighting, head: PlannedCase[], { isEdited }: PlanContext): Place {
  const [first] = cases
  const file = configOf(first)
  // A metric that is gone has no line, so those that are left stand in.
  const left = sign.kind === 'removed metric' ? first.criteria.find(({ place }) => place)?.place : undefined
  const inConfig = sign.place ?? left ?? { file: file ?? first.set.file }
  if (!isEdited(first.set.file)) return inConfig
  const isAlone = cases.length === 1 && head.some((other) => other !== first && configOf(other) === file)
  return file && isEdited(file) && !isAlone ? inConfig : first.place
}

const toWeakening = ({ sign, cases }: Sighting): Weakening => ({ ...sign, cases: cases.map(({ id }) => id) })

/** What `head` may let through that `base` stopped. A change to a config is told once, with all its cases. */
export function comparePlans(base: PlannedCase[], head: PlannedCase[], context: PlanContext): Weakening[] {
  const pairs = pairUp(base, head)
  const settings = sightings(
    pairs,
    (before, after) => [
      ...criteriaSigns(before, after, context.isCeiling),
      ...dilutionByConfig(before, after, context.averagingOf),
      ...settingSigns(before, after),
    ],
    configOf,
  )
  const expectations = sightings(
    pairs,
    (before, after) => [
      ...expectationSigns(before, after),
      ...dilutionByCase(before, after, context.averagingOf),
    ],
    ({ set }) => set.file,
  )
  return [
    ...deletions(pairs, head),
    ...settings.map((one) => ({ ...toWeakening(one), place: placeOfSetting(one, head, context) })),
    ...expectations.map(toWeakening),
  ]
}
