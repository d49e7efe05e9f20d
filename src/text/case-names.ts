import { type AnyCase, type CaseRef, refKey, refOf } from '../core/case-ref.ts'
import { groupBy } from '../lib/group-by.ts'

export type NameOf = (anyCase: AnyCase) => string

/** Names a case by its id, or as `file:id` where a case in another file has that id too. */
export function refNamer(all: CaseRef[]): (ref: CaseRef) => string {
  const shared = new Set(
    groupBy(all, ({ id }) => id).flatMap(([first, ...rest]) =>
      rest.some(({ file }) => file !== first.file) ? first.id : [],
    ),
  )
  return (ref) => (shared.has(ref.id) ? refKey(ref) : ref.id)
}

export function caseNamer(cases: AnyCase[]): NameOf {
  const nameOfRef = refNamer(cases.map(refOf))
  return (anyCase) => nameOfRef(refOf(anyCase))
}
