// A call that an update removes must also leave the settings that name it.
import type { ReadCase } from '../../formats/eval-sets/layout.ts'
import { type Edit, editsOf, keep, Revision, withFields } from '../../formats/json-edit.ts'
import type { JsonNode } from '../../formats/json-node.ts'
import { hasPartner } from '../../plan/settings/trajectory/check-leeway.ts'
import { isNamed, leewaySchema } from '../../score/reference/leeway/leeway.ts'

export const namesCalls = ({ gate }: ReadCase): boolean =>
  Object.keys(leewaySchema.shape).some((key) => gate?.get('trajectory')?.get(key))

const textOf = (node: JsonNode): string => node.value() as string

/** Nothing if no item is left. */
const listOf = (list: JsonNode, items: JsonNode[]): Revision[] =>
  items.length > 0 ? [new Revision(list, items.map(keep))] : []

/** The edits that take out of a case's `gate` whatever names nothing in the `turns` that it will have. */
export function withoutStaleNames({ gate }: ReadCase, turns: ReadCase['turns']): Edit[] {
  const settings = gate!.nearest('trajectory')
  const named = (written: string) =>
    turns.flatMap(({ calls }) => calls).filter((call) => isNamed(call, written))
  const [optional, groups, free] = ['optionalCalls', 'unorderedGroups', 'freeArgs'].map((key) =>
    settings.get(key),
  )

  const liveGroups = groups?.items().flatMap((group) => {
    const names = group.items()
    return listOf(
      group,
      names.filter((name) => hasPartner(textOf(name), names.map(textOf), turns)),
    )
  })
  const liveArguments = free?.entries().flatMap(([written, list]) => {
    if (list.kind !== 'array') return [[written, keep(list)] as const]
    const isListed = (arg: JsonNode): boolean =>
      named(written).some(({ args = {} }) => Object.hasOwn(args, textOf(arg)))
    return listOf(list, list.items().filter(isListed)).map((args) => [written, args] as const)
  })
  return editsOf(
    withFields(settings, {
      optionalCalls: optional
        ?.items()
        .filter((name) => named(textOf(name)).length > 0)
        .map(keep),
      unorderedGroups: liveGroups,
      freeArgs: liveArguments && Object.fromEntries(liveArguments),
    }),
  )
}
