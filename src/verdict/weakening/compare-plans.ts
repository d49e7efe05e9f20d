import type { Weakening } from '../../core/comparisons.ts'
import { getText } from '../../core/content.ts'
import { caseKey, type PlannedCase } from '../../core/plan.ts'
import type { Place } from '../../core/problem.ts'
import type { Sign } from './changes.ts'
import { criteriaSigns, type IsCeiling } from './criteria.ts'
import { expectationSigns } from './expectations.ts'
import { settingSigns } from './settings.ts'

export interface PlanContext {
  isCeiling: IsCeiling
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

/** A setting is written in the config or in the case's own `gate`, and the one that was edited is to blame. */
function placeOfSetting(sign: Sign, after: PlannedCase, { isEdited }: PlanContext): Place {
  const file = after.criteria.find(({ place }) => place)?.place?.file
  const inConfig = sign.place ?? (file === undefined ? undefined : { file })
  const isCaseOwn = sign.kind === 'new skip' && isEdited(after.set.file)
  if (inConfig && isEdited(inConfig.file) && !isCaseOwn) return inConfig
  return isEdited(after.set.file) ? after.place : (inConfig ?? { file: after.set.file })
}

/** What `head` may let through that `base` stopped. A change to a config is told once, with all its cases. */
export function comparePlans(base: PlannedCase[], head: PlannedCase[], context: PlanContext): Weakening[] {
  const pairs = pairUp(base, head)
  const found = new Map<string, Weakening>()
  for (const { before, after } of pairs) {
    if (!after) continue
    const settings = [...criteriaSigns(before, after, context.isCeiling), ...settingSigns(before, after)]
    const signs = [
      ...settings.map((sign) => ({ ...sign, place: placeOfSetting(sign, after, context) })),
      ...expectationSigns(before, after),
    ]
    for (const sign of signs) {
      const key = JSON.stringify([sign.kind, sign.message, sign.place?.file])
      const weakening = found.get(key) ?? { ...sign, cases: [] }
      found.set(key, weakening)
      if (weakening.cases.at(-1) !== after.id) weakening.cases.push(after.id)
    }
  }
  return [...deletions(pairs, head), ...found.values()]
}
