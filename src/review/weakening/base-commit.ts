import { createHash } from 'node:crypto'
import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs'
import { basename, dirname, join, relative, sep } from 'node:path'
import { isWithin, type Root } from '../../lib/root.ts'

/** A commit's files, as git or GitHub's API lists them. */
export interface CommitTree {
  /** The absolute path of the checkout. */
  checkout: string
  /** The blob id of each file, by its path from the checkout. */
  files: Map<string, string>
  submodules: string[]
  read(blobId: string): Promise<Buffer>
}

/** Throws an error whose message says why the commit cannot be read, and what to do. */
export type OpenBase = (root: Root, ref: string, signal: AbortSignal) => Promise<BaseCommit>

/** With links resolved, also for a path that does not exist. */
const realPath = (path: string): string =>
  existsSync(path) ? realpathSync(path) : join(realPath(dirname(path)), basename(path))

/** The commit that a change is measured against. It is asked about paths as the user gives them, from the root. */
export class BaseCommit {
  readonly #root: Root
  readonly #tree: CommitTree

  constructor(root: Root, tree: CommitTree) {
    this.#root = root
    this.#tree = tree
  }

  get checkout(): string {
    return this.#tree.checkout
  }

  has(path: string): boolean {
    return this.#tree.files.has(this.#nameOf(path))
  }

  /** The commit has no word on what is outside its repository. */
  isBeyond(path: string): boolean {
    const inside = `${this.#nameOf(path)}/`
    return (
      /^(\.\.|[a-z]:)\//i.test(inside) ||
      this.#tree.submodules.some((folder) => inside.startsWith(`${folder}/`))
    )
  }

  /** The commit's files in a folder and below, as paths that start with `folder`. */
  filesUnder(folder: string): string[] {
    const path = realPath(this.#root.resolve(folder))
    if (isWithin(path, this.checkout)) {
      const top = join(folder, relative(path, this.checkout))
      return [...this.#tree.files.keys()].map((file) => join(top, file))
    }
    const prefix = `${this.#nameOf(folder)}/`
    return [...this.#tree.files.keys()]
      .filter((file) => file.startsWith(prefix))
      .map((file) => join(folder, file.slice(prefix.length)))
  }

  /** Whether the working tree has the commit's version of a file, whatever line endings the checkout gave it. */
  isUnchanged(path: string): boolean {
    const id = this.#tree.files.get(this.#nameOf(path))
    if (!id || !statSync(this.#root.resolve(path), { throwIfNoEntry: false })?.isFile()) return false
    const matches = (bytes: Buffer): boolean =>
      createHash(id.length > 40 ? 'sha256' : 'sha1')
        .update(`blob ${bytes.length}\0`)
        .update(bytes)
        .digest('hex') === id
    const bytes = readFileSync(this.#root.resolve(path))
    return matches(bytes) || matches(Buffer.from(bytes.toString('latin1').replaceAll('\r\n', '\n'), 'latin1'))
  }

  /** A file that has not changed is read from the working tree, which spares a request. */
  async read(path: string): Promise<Buffer | undefined> {
    const id = this.#tree.files.get(this.#nameOf(path))
    if (id === undefined) return undefined
    return this.isUnchanged(path) ? readFileSync(this.#root.resolve(path)) : this.#tree.read(id)
  }

  #nameOf(path: string): string {
    return relative(this.checkout, realPath(this.#root.resolve(path))).replaceAll(sep, '/')
  }
}
