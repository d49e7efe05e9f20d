import { realpathSync } from 'node:fs'
import { messageOf } from '../../lib/errors.ts'
import { askGit, git } from '../../lib/git.ts'
import { BaseCommit, type OpenBase } from './base-commit.ts'

/** The commit from which HEAD left `ref`, so that what `ref` has gained since does not look deleted. */
export const openWithGit: OpenBase = async (root, ref, signal) => {
  const checkout = await git(root, ['rev-parse', '--show-toplevel'], signal).catch((error: unknown) => {
    throw new Error(
      `git finds no repository here (${messageOf(error).trim().split('\n').at(-1)}). Run in a checkout.`,
    )
  })
  const tip = await askGit(root, 'rev-parse', '--verify', '--end-of-options', `${ref}^{commit}`)
  if (!tip) throw new Error('This checkout does not have that commit. Fetch it first, or check its spelling.')
  const commit = (await askGit(root, 'merge-base', tip, 'HEAD')) ?? tip
  const listing = await git(root, ['ls-tree', '-r', '-z', '--full-tree', commit], signal)
  const entries = [...listing.toString().matchAll(/\d+ (\w+) (\w+)\t([^\0]+)\0/g)].map(
    ([, type, id, path]) => ({
      type,
      id: id!,
      path: path!,
    }),
  )
  return new BaseCommit(root, {
    checkout: realpathSync(checkout.toString().trim()),
    files: new Map(entries.filter(({ type }) => type === 'blob').map(({ path, id }) => [path, id])),
    submodules: entries.filter(({ type }) => type === 'commit').map(({ path }) => path),
    read: (blobId) => git(root, ['cat-file', 'blob', blobId], signal),
  })
}
