// A temporary folder in which every path has a twin. The checkout's is filled by others; all around it is linked.
import {
  constants,
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { dirname, join, parse, relative } from 'node:path'
import { settle } from '../../lib/errors.ts'
import { foldersUpFrom, isWithin } from '../../lib/root.ts'

export const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory()
export const isFile = (path: string): boolean => existsSync(path) && statSync(path).isFile()

/** Unlike `existsSync`, it is true of a link that leads nowhere. */
const isTaken = (path: string): boolean => lstatSync(path, { throwIfNoEntry: false }) !== undefined

/** Its methods take absolute paths of the working tree. What is put in a place first stays there. */
export class Mirror {
  readonly top = realpathSync(mkdtempSync(join(tmpdir(), 'adk-gate-commit-')))
  readonly checkout: string

  constructor(checkout: string) {
    this.checkout = checkout
  }

  twinOf(path: string): string {
    return join(this.top, 'files', relative(parse(path).root, path))
  }

  /** The twin of a path that leads into the checkout, also if that is through a link. Any other stays as it is. */
  moved(path: string): string {
    const entry = foldersUpFrom(path).findLast(
      (folder) => existsSync(folder) && isWithin(this.checkout, realpathSync(folder)),
    )
    return entry ? this.twinOf(join(realpathSync(entry), relative(entry, path))) : path
  }

  /** Names the working tree's files in the place of their twins. */
  unmoved(text: string): string {
    return text.replaceAll(this.twinOf(this.checkout), this.checkout)
  }

  write(path: string, content: Buffer | string, mode?: number): void {
    this.#create(path, (twin) => writeFileSync(twin, content, { mode }))
  }

  copy(path: string): void {
    this.#create(path, (twin) => copyFileSync(path, twin, constants.COPYFILE_FICLONE))
  }

  /** Without a `target`, the twin is the path itself. Windows lets a user link only folders, so there a file is copied. */
  link(path: string, target = path): void {
    this.#create(path, (twin) => {
      if (process.platform === 'win32' && isFile(target)) copyFileSync(target, twin)
      else symlinkSync(target, twin, 'junction')
    })
  }

  /** An agent may look above its repository, for node_modules, a .env or another checkout. */
  linkSurroundings(): void {
    mkdirSync(this.twinOf(this.checkout), { recursive: true })
    for (const folder of foldersUpFrom(this.checkout).slice(1)) {
      for (const path of entriesOf(folder)) {
        if (process.platform !== 'win32' || isFolder(path) || /\.(env|json)$/.test(path)) this.link(path)
      }
    }
  }

  /** A temporary folder that stays is no reason to lose a run that was paid for. */
  async remove(): Promise<void> {
    await settle(rm(this.top, { recursive: true, force: true, maxRetries: 3 }))
  }

  /** Nothing is made through a link, which may lead to the user's own files. */
  #create(path: string, make: (twin: string) => void): void {
    const twin = this.twinOf(path)
    const above = foldersUpFrom(dirname(twin)).find(existsSync)!
    if (!isFolder(above) || !isWithin(this.top, realpathSync(above)) || isTaken(twin)) return
    mkdirSync(dirname(twin), { recursive: true })
    make(twin)
  }
}

/** As absolute paths. A folder that may not be listed, as one above a home folder, has none. */
export function entriesOf(folder: string): string[] {
  try {
    return readdirSync(folder).map((name) => join(folder, name))
  } catch {
    return []
  }
}
