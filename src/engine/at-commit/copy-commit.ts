import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { Root } from '../../lib/root.ts'
import { type CommitTree, shortRef } from '../../review/weakening/base/base-commit.ts'
import { treeFromGit } from '../../review/weakening/open-with-git.ts'
import { entriesOf, type Mirror } from './mirror.ts'
import { writeTracked } from './tracked-files.ts'
import { bringUntracked } from './untracked-files.ts'

/** Fills the mirror with a commit and its submodules, and returns the trees of them all. */
export async function copyCommit(
  tree: CommitTree,
  mirror: Mirror,
  signal: AbortSignal,
): Promise<CommitTree[]> {
  const changed = await writeTracked(tree, mirror, signal)
  const trees = [tree]
  for (const [name, commit] of tree.submodules) {
    const folder = join(tree.checkout, name)
    // One that is not checked out is empty today too.
    if (existsSync(folder) && entriesOf(folder).length === 0) continue
    const own = existsSync(join(folder, '.git'))
      ? await treeFromGit(new Root(folder), commit, signal, 'itself').catch(() => undefined)
      : undefined
    if (!own)
      throw new Error(
        `It has the submodule ${name} at ${shortRef(commit)}, which this checkout lacks. Fetch that there.`,
      )
    trees.push(...(await copyCommit(own, mirror, signal)))
  }
  await bringUntracked(tree, changed, mirror, signal)
  return trees
}
