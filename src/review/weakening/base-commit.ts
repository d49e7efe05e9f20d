import { createHash } from 'node:crypto'
import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs'
import { basename, dirname, join, relative, resolve, sep } from 'node:path'

/** The commit that a change is measured against, read through git or through GitHub's API. */
export interface BaseCommit {
  /** The absolute path of the checkout. */
  root: string
  /** The blob id of each file, by its path from `root`. */
  files: Map<string, string>
  submodules: string[]
  read(blobId: string): Promise<Buffer>
}

/** Throws an error whose message says why the commit cannot be read, and what to do. */
export type OpenBase = (ref: string, signal: AbortSignal) => Promise<BaseCommit>

/** With links resolved, also for a path that does not exist. */
const realPath = (path: string): string =>
  existsSync(path) ? realpathSync(path) : join(realPath(dirname(resolve(path))), basename(path))

/** A path of the working tree as the commit would name it. */
const pathIn = ({ root }: BaseCommit, path: string): string =>
  relative(root, realPath(path)).replaceAll(sep, '/')

export const blobIdOf = (base: BaseCommit, path: string): string | undefined =>
  base.files.get(pathIn(base, path))

/** The commit has no word on what is outside its repository. */
export function isBeyond(base: BaseCommit, path: string): boolean {
  const inside = `${pathIn(base, path)}/`
  return /^(\.\.|[a-z]:)\//i.test(inside) || base.submodules.some((folder) => inside.startsWith(`${folder}/`))
}

/** The commit's files in a folder and below, as paths that start with `folder`. */
export function filesUnder(base: BaseCommit, folder: string): string[] {
  const prefix = pathIn(base, folder).replace(/.$/, '$&/')
  return [...base.files.keys()]
    .filter((file) => file.startsWith(prefix))
    .map((file) => join(folder, file.slice(prefix.length)))
}

/** Whether the working tree has the commit's version of a file, whatever line endings the checkout gave it. */
export function isUnchanged(base: BaseCommit, path: string): boolean {
  const id = blobIdOf(base, path)
  if (!id || !statSync(path, { throwIfNoEntry: false })?.isFile()) return false
  const matches = (bytes: Buffer): boolean =>
    createHash(id.length > 40 ? 'sha256' : 'sha1')
      .update(`blob ${bytes.length}\0`)
      .update(bytes)
      .digest('hex') === id
  const bytes = readFileSync(path)
  return matches(bytes) || matches(Buffer.from(bytes.toString('latin1').replaceAll('\r\n', '\n'), 'latin1'))
}
