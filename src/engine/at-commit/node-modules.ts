// The installed packages are today's, except those of the repository itself, which lead to the commit's.
import { existsSync, realpathSync } from 'node:fs'
import { basename, relative, sep } from 'node:path'
import { isWithin } from '../../lib/root.ts'
import type { CommitTree } from '../../review/weakening/base/base-commit.ts'
import { entriesOf, type Mirror } from './mirror.ts'
import { localNodePackages } from './projects.ts'

export function linkNodeModules(folder: string, tree: CommitTree, mirror: Mirror): void {
  // An installer may copy a local package, where a workspace's is linked.
  const local = localNodePackages(tree, mirror)
  const isGroup = (path: string): boolean => /^(@|\.bin$)/.test(basename(path))
  const entries = entriesOf(folder).flatMap((path) => (isGroup(path) ? entriesOf(path) : path))
  for (const path of entries.filter(existsSync)) {
    const real = realpathSync(path)
    const isOwn =
      isWithin(mirror.checkout, real) && !relative(mirror.checkout, real).split(sep).includes('node_modules')
    const name = relative(folder, path).replaceAll(sep, '/')
    mirror.link(path, local.get(name) ?? (isOwn ? mirror.twinOf(real) : real))
  }
}
