// Gives the commit what an agent needs and git does not hold: a .env, the dependencies and generated files.
import { existsSync, lstatSync, realpathSync } from 'node:fs'
import { basename, dirname, extname, join, resolve } from 'node:path'
import { foldersUpFrom, isWithin, Root } from '../../lib/root.ts'
import type { CommitTree } from '../../review/weakening/base/base-commit.ts'
import { entriesOf, isFolder, type Mirror } from './mirror.ts'
import { linkNodeModules } from './node-modules.ts'
import { listFiles } from './tracked-files.ts'

/** What is copied is safe from the commit's agent. Beyond these, an ignored file or folder is shared with it. */
const MOST_ENTRIES = 2000
const MOST_BYTES = 100 * 2 ** 20

const CODE = /\.(py|[cm]?[jt]sx?)$/

const BUILDS = [
  { output: /\.[cm]?js$/, source: /\.[cm]?[jt]sx?$/, manifest: 'package.json' },
  { output: /(^|\/)(build|dist)\/.*\.py$/, source: /\.py$/ },
  { output: /\.(so|pyd|node)$/, source: /\.(c|cc|cpp|h|pyx|rs)$/ },
]

/** A virtual environment, or another repository. */
const isDependency = (folder: string): boolean =>
  ['pyvenv.cfg', 'conda-meta', '.git'].some((name) => existsSync(join(folder, name)))

function isTooLarge(top: string): boolean {
  const paths = [top]
  let bytes = 0
  for (const path of paths) {
    const stats = lstatSync(path, { throwIfNoEntry: false })
    bytes += stats?.size ?? 0
    if (bytes > MOST_BYTES || paths.length > MOST_ENTRIES) return true
    if (stats?.isDirectory() && basename(path) !== 'node_modules' && !isDependency(path))
      for (const entry of entriesOf(path)) paths.push(entry)
  }
  return false
}

/** `changed` are the tracked files that differ between the commit and the working tree. */
export async function bringUntracked(
  tree: CommitTree,
  changed: string[],
  mirror: Mirror,
  signal: AbortSignal,
): Promise<void> {
  const list = async (...flags: string[]): Promise<string[]> =>
    (await listFiles(tree.checkout, ['--others', ...flags], signal)).map((name) =>
      resolve(tree.checkout, name),
    )
  const unignored = new Set(await list('--exclude-standard', '-x', 'node_modules', '-x', 'site-packages'))
  const withUnignored = new Set([...unignored].flatMap(foldersUpFrom))
  const checkout = new Root(tree.checkout)
  const isAddition = additionsTo(tree)

  function bring(path: string): void {
    const stats = lstatSync(path, { throwIfNoEntry: false })
    if (!stats || !existsSync(path) || path === mirror.top || basename(path) === '__pycache__') return
    if (basename(path) === 'node_modules' && isFolder(path)) return linkNodeModules(path, tree, mirror)
    if (unignored.has(path) && isAddition(path)) return
    if (stats.isSymbolicLink()) return mirror.link(path, mirror.moved(realpathSync(path)))
    // The commit may have files in a folder that git no longer tracks.
    const mayBeShared = !withUnignored.has(path) && !existsSync(mirror.twinOf(path))
    if (isDependency(path) || (mayBeShared && isTooLarge(path))) return mirror.link(path)
    if (stats.isDirectory()) return entriesOf(path).forEach(bring)
    if (isNewerBuild(path, changed, checkout)) return mirror.write(path, refusalFor(path))
    if (stats.isFile()) mirror.copy(path)
  }
  for (const path of await list('--directory')) bring(path)
}

/** Of the files that git does not ignore, those that only wait for `git add`: code, and more of what a folder has. */
function additionsTo({ checkout, files }: CommitTree): (path: string) => boolean {
  const endingsBelow = new Map<string, Set<string>>()
  for (const name of files.keys()) {
    for (const folder of foldersUpFrom(dirname(join(checkout, name))))
      endingsBelow.set(folder, (endingsBelow.get(folder) ?? new Set<string>()).add(extname(name)))
  }
  return (path) => {
    const folder = foldersUpFrom(dirname(path)).find((one) => endingsBelow.has(one)) ?? checkout
    const isOfKind =
      folder !== checkout && extname(path) !== '' && endingsBelow.get(folder)!.has(extname(path))
    return CODE.test(path) || isOfKind
  }
}

/** Whether a file may have been built from sources that the commit has in another version. */
function isNewerBuild(path: string, changed: string[], checkout: Root): boolean {
  const build = BUILDS.find(({ output }) => output.test(checkout.show(path)))
  if (!build) return false
  const { source, manifest } = build
  // A build may have a package.json of its own, so the package is the nearest that has sources.
  const isPackage = (folder: string): boolean =>
    manifest !== undefined &&
    existsSync(join(folder, manifest)) &&
    !/^(dist|build|lib|out|esm|cjs)$/.test(basename(folder))
  const folder = foldersUpFrom(dirname(path)).find(isPackage)
  return changed.some((file) => source.test(file) && (!folder || isWithin(folder, file)))
}

/** It stands in the build's place, from which a tsconfig's `outDir` may still lead to the commit's source. */
function refusalFor(path: string): string {
  const why = `${basename(path)} is ignored by git, and may be built from newer sources than the commit's.`
  return path.endsWith('.py')
    ? `raise RuntimeError(${JSON.stringify(`${why} Import the source.`)})\n`
    : `throw new Error(${JSON.stringify(`${why} Import the source, or name the build's folder as "outDir" in a tsconfig.`)})\n`
}
