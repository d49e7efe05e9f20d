import { execFile } from 'node:child_process'
import { realpathSync } from 'node:fs'
import { promisify } from 'node:util'
import { messageOf } from '../../core/fault.ts'
import type { OpenBase } from './base-commit.ts'

async function git(args: string[], signal?: AbortSignal): Promise<Buffer> {
  const { stdout } = await promisify(execFile)('git', args, {
    encoding: 'buffer',
    maxBuffer: Infinity,
    signal,
  })
  return stdout
}

/** Undefined where git has no answer, as outside a repository. */
export const askGit = (...args: string[]): Promise<string | undefined> =>
  git(args).then(
    (output) => output.toString().trim(),
    () => undefined,
  )

/** The commit from which HEAD left `ref`, so that what `ref` has gained since does not look deleted. */
export const openWithGit: OpenBase = async (ref, signal) => {
  const root = await git(['rev-parse', '--show-toplevel'], signal).catch((error: unknown) => {
    throw new Error(
      `git finds no repository here (${messageOf(error).trim().split('\n').at(-1)}). Run in a checkout.`,
    )
  })
  const tip = await askGit('rev-parse', '--verify', '--end-of-options', `${ref}^{commit}`)
  if (!tip) throw new Error('This checkout does not have that commit. Fetch it first, or check its spelling.')
  const commit = (await askGit('merge-base', tip, 'HEAD')) ?? tip
  const listing = await git(['ls-tree', '-r', '-z', '--full-tree', commit], signal)
  const entries = [...listing.toString().matchAll(/\d+ (\w+) (\w+)\t([^\0]+)\0/g)].map(
    ([, type, id, path]) => ({
      type,
      id: id!,
      path: path!,
    }),
  )
  return {
    root: realpathSync(root.toString().trim()),
    files: new Map(entries.filter(({ type }) => type === 'blob').map(({ path, id }) => [path, id])),
    submodules: entries.filter(({ type }) => type === 'commit').map(({ path }) => path),
    read: (blobId) => git(['cat-file', 'blob', blobId], signal),
  }
}
