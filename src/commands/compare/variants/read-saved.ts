// Saved results as the variants of a comparison.
import { existsSync } from 'node:fs'
import { dirname } from 'node:path'
import { findAgent } from '../../../converse/agents/kinds.ts'
import { refKey } from '../../../core/case-ref.ts'
import { collectProblems, InputError } from '../../../core/problem.ts'
import type { Caller } from '../../../engine/caller.ts'
import { kebabCase } from '../../../lib/casing.ts'
import { distinct } from '../../../lib/group-by.ts'
import type { Root } from '../../../lib/root.ts'
import { optionsOf } from '../../../options/options.ts'
import { conclude } from '../../../results/conclude.ts'
import { findResults } from '../../../results/find.ts'
import { mergeResults } from '../../../results/merge.ts'
import { RESULTS_FILE } from '../../../results/output-files.ts'
import type { SavedComparison } from '../request.ts'
import { type Entrant, lettered } from './entrant.ts'

/** Refuses what shows that something was meant to be run. */
function checkRequest(request: SavedComparison, root: Root): void {
  const [first = '', second] = request.saved
  if (collectProblems([], () => findAgent(root, first)) && !existsSync(root.resolve(first, RESULTS_FILE)))
    throw InputError.of(
      'There is nothing to compare this agent with. Name a variant with --model, --ref or --agent.',
    )
  const idle = Object.keys(optionsOf('compare')).find((name) => name !== 'outputDir' && name in request)
  if (idle) {
    const remedy = 'Leave it out, or apply it to each of them with "adk-gate score".'
    throw InputError.of(
      `Saved results are compared as they are, so "${kebabCase(idle)}" would be ignored. ${remedy}`,
    )
  }
  if (!second) throw InputError.of('One set of results has nothing to be compared with. Name another.')
}

/** Each path is one variant, so the shards in it are merged. */
export async function readSaved(request: SavedComparison, { root, spool }: Caller): Promise<Entrant[]> {
  checkRequest(request, root)
  const read: Omit<Entrant, 'letter'>[] = []
  for (const path of request.saved) {
    const files = await findResults(root, [path], spool)
    const { header, cases, hasNoVerdict } = mergeResults(files)
    const results = conclude(header, cases, { due: header.plan.map(refKey), isError: hasNoVerdict })
    const folder = files.length === 1 ? dirname(files[0]!.file) : undefined
    read.push({ name: root.show(path), results, folder })
  }
  // A comparison's own results say what they are of, which a folder such as `b` does not.
  const names = read.map(({ results }) => results.variant)
  const areNamed = distinct(names.filter(Boolean)).length === read.length
  return lettered(read.map((one, position) => ({ ...one, name: areNamed ? names[position]! : one.name })))
}
