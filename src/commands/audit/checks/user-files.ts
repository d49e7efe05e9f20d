// The eval sets and configs as they would be with the suggested checks. All else in them stays byte for byte.
import { dirname } from 'node:path'
import { PERSONAS } from '../../../converse/users/personas.ts'
import type { PlannedCase } from '../../../core/plan.ts'
import { collectProblems } from '../../../core/problem.ts'
import { currentLayout } from '../../../formats/eval-sets/current.ts'
import { layoutOf, readEvalSet } from '../../../formats/eval-sets/eval-set.ts'
import { applyEdits, editsOf, keep, Revision } from '../../../formats/json-edit.ts'
import type { JsonNode } from '../../../formats/json-node.ts'
import { isYaml } from '../../../formats/yaml-file.ts'
import { camelCase } from '../../../lib/casing.ts'
import { groupBy } from '../../../lib/group-by.ts'
import { isObject, type Json, jsonEquals, type JsonObject } from '../../../lib/json.ts'
import { memoize } from '../../../lib/memoize.ts'
import { configFileFor } from '../../../plan/choose-config.ts'
import { readPlanFile } from '../../../plan/read-file.ts'
import type { PlanSetup } from '../../../plan/setup.ts'
import type { Proposal } from './proposals.ts'

/** A proposal that has been given its place. */
export interface Amendment {
  /** The config or the case. Each is always the same object. */
  node: JsonNode
  addition: JsonObject
}

const lacking = (items: Json[], present: Json[]): Json[] =>
  items.filter((item) => !present.some((one) => jsonEquals(one, item)))

function together(earlier: Json | undefined, later: Json): Json {
  if (Array.isArray(earlier) && Array.isArray(later)) return [...earlier, ...lacking(later, earlier)]
  if (!isObject(earlier) || !isObject(later)) return later
  return {
    ...earlier,
    ...Object.fromEntries(Object.entries(later).map(([key, field]) => [key, together(earlier[key], field)])),
  }
}

/** The same for what a file holds, where a key may be in either casing, and one name may stand for a list of one. */
function merged(node: JsonNode | undefined, addition: Json): unknown {
  if (node?.kind === 'string' && Array.isArray(addition)) return together([node.value()], addition)
  if (node?.kind === 'array' && Array.isArray(addition))
    return new Revision(node, [...node.items().map(keep), ...lacking(addition, node.value() as Json[])])
  if (node?.kind !== 'object' || !isObject(addition)) return addition
  const added = Object.entries(addition).map(([key, field]) => {
    const written = node.get(key) ?? node.get(camelCase(key))
    return [written?.key ?? key, merged(written, field)]
  })
  return new Revision(
    node,
    Object.fromEntries([...node.entries().map(([key, field]) => [key, keep(field)]), ...added]),
  )
}

/** By absolute path, the new text of each file that is amended. */
export function filesWith(amendments: Amendment[]): Map<string, string> {
  const additions = new Map<JsonNode, Json>()
  for (const { node, addition } of amendments) additions.set(node, together(additions.get(node), addition))
  return new Map(
    groupBy([...additions], ([node]) => node.source.path).map((ofFile) => {
      const [[{ source, span }]] = ofFile
      const edits = ofFile.flatMap(([node, addition]) => editsOf(new Revision(node, merged(node, addition))))
      return [source.path, applyEdits(span.text, edits)]
    }),
  )
}

/** Finds where a proposal would be written for a case. That is nowhere if the file has no room for it. */
export function placerFor({
  root,
  options,
}: PlanSetup): (
  evalCase: PlannedCase,
  proposal: Pick<Proposal, 'home' | 'addition'>,
) => JsonNode | undefined {
  const read = memoize((path: string) => readPlanFile(root, path, []))
  const configFor = memoize((folder: string) => {
    const path = collectProblems([], () => configFileFor(root, folder, options.config))
    return path && !isYaml(path) ? read(path) : undefined
  })
  const setIn = memoize((path: string) => {
    const [json, layout] = [read(path), layoutOf(read(path))]
    const { cases } = readEvalSet(json, PERSONAS, [])
    return { layout, holders: new Map(cases.map(({ id }, index) => [id, layout.gateHolder?.(json, index)])) }
  })
  return ({ set, id }, { home, addition }) => {
    const path = root.resolve(set.file)
    if (home === 'config') return configFor(dirname(path))
    const { layout, holders } = setIn(path)
    return addition.gate || layout === currentLayout ? holders.get(id) : undefined
  }
}
