import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { globSync } from 'tinyglobby'
import { type PlannedCase, userFunctionsOf } from '../../core/plan.ts'
import { askGit } from '../../lib/git.ts'
import { Root } from '../../lib/root.ts'
import { listSome } from '../../lib/wording.ts'
import { locateFunction } from '../../score/custom/locate.ts'
import type { BaseCommit } from './base-commit.ts'
import type { Weakening } from './schema.ts'

const MOST_FILES_NAMED = 3

const inFile = (kind: Weakening['kind'], file: string, message: string): Weakening => ({
  kind,
  message,
  place: { file },
  cases: [],
})

export function deletedConfigs(root: Root, before: PlannedCase[], after: PlannedCase[]): Weakening[] {
  const inUse = new Set(after.map(({ set }) => set.file))
  const criteria = before.filter(({ set }) => inUse.has(set.file)).flatMap((evalCase) => evalCase.criteria)
  return [...new Set(criteria.flatMap(({ place }) => place?.file ?? []))]
    .filter((file) => !existsSync(root.resolve(file)))
    .map((file) => inFile('deleted config', file, `${file} is gone, so other criteria apply.`))
}

/** A new file is no weakening, unless it takes over a function that the base already used. */
export function editedMetricCode(
  root: Root,
  base: BaseCommit,
  before: PlannedCase[],
  after: PlannedCase[],
): Weakening[] {
  const known = new Set(userFunctionsOf(before).map(({ name }) => name))
  const located = userFunctionsOf(after).flatMap((code) => {
    const { address, place } = locateFunction(root, code)
    return address.file ? [{ name: code.name, file: place.file }] : []
  })
  const files = new Set(located.map(({ file }) => file))
  return [...files].flatMap((file) => {
    if (base.isBeyond(file) || base.isUnchanged(file)) return []
    if (base.has(file)) return inFile('edited metric code', file, `${file} was edited.`)
    const moved = located.find((code) => code.file === file && known.has(code.name))
    return moved
      ? inFile('edited metric code', file, `${moved.name} now comes from the new file ${file}.`)
      : []
  })
}

/** Recordings answer for the models, judges included. A folder that git ignores is no part of any change. */
export async function editedRecordings(root: Root, base: BaseCommit, folder: string): Promise<Weakening[]> {
  if (base.isBeyond(folder)) return []
  if (await askGit(new Root(base.checkout), 'check-ignore', '--', root.resolve(folder))) return []
  const changed = globSync('**', { cwd: root.resolve(folder), dot: true })
    .map((file) => join(folder, file))
    .filter((file) => !base.isUnchanged(file))
  const groups = {
    added: changed.filter((file) => !base.has(file)),
    edited: changed.filter((file) => base.has(file)),
    deleted: base.filesUnder(folder).filter((file) => !existsSync(root.resolve(file))),
  }
  return Object.entries(groups).flatMap(([how, paths]) => {
    const files = paths.map((path) => root.show(path)).sort()
    if (!files[0]) return []
    return inFile(
      'edited recordings',
      files[0],
      `Recordings were ${how}: ${listSome(files, MOST_FILES_NAMED)}.`,
    )
  })
}
