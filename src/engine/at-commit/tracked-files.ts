// Writes a commit's files into the mirror, without a checkout, which would run hooks and leave traces in .git.
import { existsSync, lstatSync, readFileSync, readlinkSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import pLimit from 'p-limit'
import { allFinished } from '../../lib/all-finished.ts'
import { digestOfFile } from '../../lib/digest.ts'
import { askGit, git } from '../../lib/git.ts'
import { Root } from '../../lib/root.ts'
import { type CommitTree, matcherOfBlobs } from '../../review/weakening/base/base-commit.ts'
import { isFile, isFolder, type Mirror } from './mirror.ts'

const LINK_MODE = '120000'
const PROGRAM_MODE = '100755'
const READS_AT_ONCE = 8

const LFS_POINTER = /^version https:\/\/git-lfs\S+\n(?:.*\n)*?oid sha256:([\da-f]{64})\n/

/** `core.fsmonitor` may name a hook. */
export async function listFiles(checkout: string, flags: string[], signal: AbortSignal): Promise<string[]> {
  const listing = await git(new Root(checkout), ['-c', 'core.fsmonitor=', 'ls-files', '-z', ...flags], signal)
  return listing.toString().split('\0').filter(Boolean)
}

/** As git would store it, which for a link is its target. */
function contentOf(path: string): Buffer | undefined {
  const stats = isFolder(dirname(path)) ? lstatSync(path, { throwIfNoEntry: false }) : undefined
  if (stats?.isSymbolicLink()) return readlinkSync(path, 'buffer')
  return stats?.isFile() ? readFileSync(path) : undefined
}

/** Returns the files in which the commit and the working tree differ, as absolute paths. */
export async function writeTracked(tree: CommitTree, mirror: Mirror, signal: AbortSignal): Promise<string[]> {
  const { checkout, files, modes } = tree
  const index = await listFiles(checkout, ['-t'], signal)
  const sparse = new Set(index.filter((line) => line.startsWith('S ')).map((line) => line.slice(2)))
  const changed = index.map((line) => line.slice(2)).filter((name) => !files.has(name))
  const links: [path: string, target: string][] = []

  async function write([name, id]: [string, string]): Promise<void> {
    signal.throwIfAborted()
    const path = join(checkout, name)
    // What a sparse checkout leaves out, the agent does without today too.
    if (sparse.has(name) && !existsSync(path)) return
    const present = contentOf(path)
    const isSame = present && matcherOfBlobs(present)(id)
    if (!isSame) changed.push(name)
    const content = isSame ? present : await beyondPointer(await tree.read(id), name, checkout)
    if (modes.get(name) === LINK_MODE)
      return void links.push([path, resolve(dirname(path), content.toString())])
    mirror.write(path, content, modes.get(name) === PROGRAM_MODE ? 0o777 : 0o666)
  }
  const limit = pLimit(READS_AT_ONCE)
  await allFinished([...files].map((file) => limit(write, file)))
  for (const [path, target] of links) mirror.link(path, mirror.moved(target))
  return changed.map((name) => join(checkout, name))
}

/** Of a file in Git LFS, a commit holds only a digest. */
async function beyondPointer(blob: Buffer, name: string, checkout: string): Promise<Buffer> {
  const digest = LFS_POINTER.exec(blob.subarray(0, 1024).toString())?.[1]
  if (!digest) return blob
  const gitFolder = (await askGit(new Root(checkout), 'rev-parse', '--git-common-dir')) ?? '.git'
  const stored = resolve(checkout, gitFolder, 'lfs/objects', digest.slice(0, 2), digest.slice(2, 4), digest)
  for (const file of [stored, join(checkout, name)].filter(isFile))
    if ((await digestOfFile(file)) === digest) return readFileSync(file)
  throw new Error(
    `Its version of ${name} is in Git LFS, and not in this checkout. Run "git lfs fetch" for that commit.`,
  )
}
