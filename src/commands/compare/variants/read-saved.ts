// Saved results as the variants of a comparison.
import { dirname } from 'node:path'
import { refKey } from '../../../core/case-ref.ts'
import { InputError } from '../../../core/problem.ts'
import type { Caller } from '../../../engine/caller.ts'
import { distinct } from '../../../lib/group-by.ts'
import { conclude } from '../../../results/conclude.ts'
import { findResults } from '../../../results/find.ts'
import { mergeResults } from '../../../results/merge.ts'
import type { SavedComparison } from '../request.ts'
import { type Entrant, lettered } from './entrant.ts'

/** Each path is one variant, so the shards in it are merged. */
export async function readSaved({ saved }: SavedComparison, { root, spool }: Caller): Promise<Entrant[]> {
  if (saved.length < 2)
    throw InputError.of('One set of results has nothing to be compared with. Name another.')
  const read: Omit<Entrant, 'letter'>[] = []
  for (const path of saved) {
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
