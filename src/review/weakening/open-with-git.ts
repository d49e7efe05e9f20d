import { realpathSync } from 'node:fs'
import { messageOf } from '../../lib/errors.ts'
import { askGit, git } from '../../lib/git.ts'
import { oneLine } from '../../lib/plain-text.ts'
import type { Root } from '../../lib/root.ts'
import { BaseCommit, type CommitMeant, type CommitTree, type OpenBase } from './base/base-commit.ts'

export async function treeFromGit(
  root: Root,
  ref: string,
  signal: AbortSignal,
  meant: CommitMeant = 'merge base',
): Promise<CommitTree> {
  const checkout = await git(root, ['rev-parse', '--show-toplevel'], signal).catch((error: unknown) => {
    const why = oneLine(messageOf(error).replace(/^Command failed: .*\n/, '')).trim()
    throw new Error(`git finds no repository here that it can read (${why}). Run in a checkout.`)
  })
  const tip = await askGit(root, 'rev-parse', '--verify', '--end-of-options', `${ref}^{commit}`)
  if (!tip) throw new Error('This checkout does not have that commit. Fetch it first, or check its spelling.')
  const commit = meant === 'itself' ? tip : ((await askGit(root, 'merge-base', tip, 'HEAD')) ?? tip)
  const listing = await git(root, ['ls-tree', '-r', '-z', '--full-tree', commit], signal)
  const entries = [...listing.toString().matchAll(/(\d+) (\w+) (\w+)\t([^\0]+)\0/g)].map(
    ([, mode, type, id, path]) => ({
      mode: mode!,
      type,
      id: id!,
      path: path!,
    }),
  )
  return {
    checkout: realpathSync(checkout.toString().trim()),
    id: commit,
    modes: new Map(entries.map(({ path, mode }) => [path, mode])),
    files: new Map(entries.filter(({ type }) => type === 'blob').map(({ path, id }) => [path, id])),
    submodules: new Map(entries.filter(({ type }) => type === 'commit').map(({ path, id }) => [path, id])),
    read: (blobId) => git(root, ['cat-file', 'blob', blobId], signal),
  }
}

export const openWithGit: OpenBase = async (root, ref, signal, meant) =>
  new BaseCommit(root, await treeFromGit(root, ref, signal, meant))
