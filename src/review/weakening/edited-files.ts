import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { globSync } from 'tinyglobby'
import type { Weakening } from '../../core/comparisons.ts'
import type { PlannedCase, UserFunction } from '../../core/plan.ts'
import { shownPath } from '../../lib/paths.ts'
import { listSome } from '../../lib/wording.ts'
import { locate } from '../../score/custom/locate.ts'
import { type BaseCommit, blobIdOf, filesUnder, isBeyond, isUnchanged } from './base-commit.ts'
import { askGit } from './open-with-git.ts'

const MOST_FILES_NAMED = 3

const inFile = (kind: Weakening['kind'], file: string, message: string): Weakening => ({
  kind,
  message,
  place: { file },
  cases: [],
})

const functionsOf = (cases: PlannedCase[]): Set<UserFunction> =>
  new Set(
    cases
      .flatMap(({ criteria, repeats }) => [...criteria, ...Object.values(repeats.customMethods)])
      .flatMap(({ code }) => code ?? []),
  )

export function deletedConfigs(before: PlannedCase[], after: PlannedCase[]): Weakening[] {
  const inUse = new Set(after.map(({ set }) => set.file))
  const criteria = before.filter(({ set }) => inUse.has(set.file)).flatMap((evalCase) => evalCase.criteria)
  return [...new Set(criteria.flatMap(({ place }) => place?.file ?? []))]
    .filter((file) => !existsSync(file))
    .map((file) => inFile('deleted config', file, `${file} is gone, so other criteria apply.`))
}

/** A new file is no weakening, unless it takes over a function that the base already used. */
export function editedMetricCode(base: BaseCommit, before: PlannedCase[], after: PlannedCase[]): Weakening[] {
  const known = new Set([...functionsOf(before)].map(({ name }) => name))
  const located = [...functionsOf(after)].flatMap((code) => {
    const { address, place } = locate(code)
    return address.file ? [{ name: code.name, file: place.file }] : []
  })
  const files = new Set(located.map(({ file }) => file))
  return [...files].flatMap((file) => {
    if (isBeyond(base, file) || isUnchanged(base, file)) return []
    if (blobIdOf(base, file)) return inFile('edited metric code', file, `${file} was edited.`)
    const moved = located.find((code) => code.file === file && known.has(code.name))
    return moved
      ? inFile('edited metric code', file, `${moved.name} now comes from the new file ${file}.`)
      : []
  })
}

/** Recordings answer for the models, judges included. A folder that git ignores is no part of any change. */
export async function editedRecordings(base: BaseCommit, folder: string): Promise<Weakening[]> {
  if (isBeyond(base, folder) || (await askGit('check-ignore', '--', folder))) return []
  const changed = globSync('**', { cwd: folder, dot: true })
    .map((file) => join(folder, file))
    .filter((file) => !isUnchanged(base, file))
  const groups = {
    added: changed.filter((file) => !blobIdOf(base, file)),
    edited: changed.filter((file) => blobIdOf(base, file)),
    deleted: filesUnder(base, folder).filter((file) => !existsSync(file)),
  }
  return Object.entries(groups).flatMap(([how, paths]) => {
    const files = paths.map(shownPath).sort()
    if (!files[0]) return []
    return inFile(
      'edited recordings',
      files[0],
      `Recordings were ${how}: ${listSome(files, MOST_FILES_NAMED)}.`,
    )
  })
}
