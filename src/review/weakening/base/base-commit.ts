import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs'
import { basename, dirname, join, posix, relative, sep } from 'node:path'
import { askGit } from '../../../lib/git.ts'
import { memoize } from '../../../lib/memoize.ts'
import { isWithin, Root } from '../../../lib/root.ts'

/** A commit's files, as git or GitHub's API lists them. */
export interface CommitTree {
  /** The absolute path of the checkout. */
  checkout: string
  id: string
  /** The blob id of each file, by its path from the checkout. */
  files: Map<string, string>
  /** Git's mode of each, which tells links and programs from other files. */
  modes: Map<string, string>
  /** The commit of each submodule, by its folder. */
  submodules: Map<string, string>
  read(blobId: string): Promise<Buffer>
}

/** A base is the commit from which HEAD left a ref, so that what the ref has gained since does not look deleted. */
export type CommitMeant = 'merge base' | 'itself'

/** `meant` is the merge base by default. Throws an error whose message says why the commit cannot be read, and what to do. */
export type OpenBase = (
  root: Root,
  ref: string,
  signal: AbortSignal,
  meant?: CommitMeant,
) => Promise<BaseCommit>

/** A whole commit id as git abbreviates it; any other ref as it was given. */
export const shortRef = (ref: string): string => ref.replace(/^([\da-f]{7})[\da-f]{33,57}$/, '$1')

/** Whether a checkout may have made these bytes of that blob, whatever line endings it gave them. */
export function matcherOfBlobs(bytes: Buffer): (blobId: string) => boolean {
  const versions = [bytes, Buffer.from(bytes.toString('latin1').replaceAll('\r\n', '\n'), 'latin1')]
  const idsBy = memoize((hash) =>
    versions.map((one) => createHash(hash).update(`blob ${one.length}\0`).update(one).digest('hex')),
  )
  return (id) => idsBy(id.length > 40 ? 'sha256' : 'sha1').includes(id)
}

/** With links resolved, also for a path that does not exist. */
const realPath = (path: string): string =>
  existsSync(path) ? realpathSync(path) : join(realPath(dirname(path)), basename(path))

/** The commit that a change is measured against. It is asked about paths as the user gives them, from the root. */
export class BaseCommit {
  readonly tree: CommitTree
  readonly #root: Root

  /** The blob id of each present file that a sparse checkout leaves out, by its path from the checkout. */
  readonly #notCheckedOut = memoize<Promise<Map<string, string>>, void>(async () => {
    const listing = (await askGit(new Root(this.checkout), 'ls-files', '-t', '--stage', '-z')) ?? ''
    return new Map(
      [...listing.matchAll(/(?:^|\0)S \d+ (\w+) \d\t([^\0]+)/g)].map(([, id, path]) => [path!, id!]),
    )
  })

  /** The commit's files that the change has deleted or moved, as reports show them. */
  readonly gone = memoize<Promise<string[]>, void>(async () => {
    const kept = await this.#notCheckedOut()
    return [...this.tree.files.keys()]
      .filter((name) => !kept.has(name) && !existsSync(join(this.checkout, name)))
      .map((name) => this.#root.show(join(this.checkout, name)))
  })

  constructor(root: Root, tree: CommitTree) {
    this.#root = root
    this.tree = tree
  }

  get checkout(): string {
    return this.tree.checkout
  }

  has(path: string): boolean {
    return this.tree.files.has(this.#nameOf(path))
  }

  /** The commit has no word on what is outside its repository. */
  isBeyond(path: string): boolean {
    return /^(\.\.|[a-z]:)\//i.test(`${this.#nameOf(path)}/`) || this.#submoduleOf(path) !== undefined
  }

  /** Whether no change to the repository shows what becomes of a path: it is beyond it, or git ignores it. */
  async isLeftOut(path: string): Promise<boolean> {
    if (this.has(path)) return false
    return (
      this.isBeyond(path) ||
      Boolean(await askGit(new Root(this.checkout), 'check-ignore', '--', this.#nameOf(path)))
    )
  }

  /** Whether a path is in a submodule that is now at another commit. */
  async isInMovedSubmodule(path: string): Promise<boolean> {
    const [folder, commit] = this.#submoduleOf(path) ?? []
    return (
      folder !== undefined &&
      commit !== (await askGit(new Root(join(this.checkout, folder)), 'rev-parse', 'HEAD'))
    )
  }

  /** The commit's files in a folder and below, as paths that start with `folder`. */
  filesUnder(folder: string): string[] {
    const path = realPath(this.#root.resolve(folder))
    if (isWithin(path, this.checkout)) {
      const top = join(folder, relative(path, this.checkout))
      return [...this.tree.files.keys()].map((file) => join(top, file))
    }
    const prefix = `${this.#nameOf(folder)}/`
    return [...this.tree.files.keys()]
      .filter((file) => file.startsWith(prefix))
      .map((file) => join(folder, file.slice(prefix.length)))
  }

  /** Those of them that the working tree no longer has. */
  goneFrom(folder: string): string[] {
    return this.filesUnder(folder).filter((file) => !existsSync(this.#root.resolve(file)))
  }

  /** A file as the change has it, also if a sparse checkout leaves it out. */
  async readPresent(path: string): Promise<Buffer | undefined> {
    if (existsSync(this.#root.resolve(path))) return readFileSync(this.#root.resolve(path))
    const id = (await this.#notCheckedOut()).get(this.#nameOf(path))
    return id === undefined ? undefined : this.tree.read(id)
  }

  /** The files that the change has directly in a folder, also those that a sparse checkout leaves out. */
  async presentIn(folder: string): Promise<string[]> {
    const path = this.#root.resolve(folder)
    const left = [...(await this.#notCheckedOut()).keys()].filter(
      (name) => posix.dirname(name) === this.#nameOf(folder),
    )
    const names = [...(existsSync(path) ? readdirSync(path) : []), ...left.map((name) => basename(name))]
    return [...new Set(names)].map((name) => join(folder, name))
  }

  /** The first of the commit's `files` that equals a file of the working tree, whatever line endings the checkout gave that. */
  sameAs(path: string, files: string[]): string | undefined {
    if (!statSync(this.#root.resolve(path), { throwIfNoEntry: false })?.isFile()) return undefined
    const isOfBlob = matcherOfBlobs(readFileSync(this.#root.resolve(path)))
    return files.find((file) => {
      const id = this.tree.files.get(this.#nameOf(file))
      return id !== undefined && isOfBlob(id)
    })
  }

  isUnchanged(path: string): boolean {
    return this.sameAs(path, [path]) !== undefined
  }

  /** A file that has not changed is read from the working tree, which spares a request. */
  async read(path: string): Promise<Buffer | undefined> {
    const id = this.tree.files.get(this.#nameOf(path))
    if (id === undefined) return undefined
    return this.isUnchanged(path) ? readFileSync(this.#root.resolve(path)) : this.tree.read(id)
  }

  #submoduleOf(path: string): [folder: string, commit: string] | undefined {
    return [...this.tree.submodules].find(([folder]) => `${this.#nameOf(path)}/`.startsWith(`${folder}/`))
  }

  #nameOf(path: string): string {
    return relative(this.checkout, realPath(this.#root.resolve(path))).replaceAll(sep, '/')
  }
}
