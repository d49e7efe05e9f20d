import { execFile } from 'node:child_process'
import { existsSync, realpathSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { foldersUpFrom, isWithin, type Root } from './root.ts'

/**
 * Git refuses a repository that it finds by itself and that another user owns, as the runner owns a container job's
 * workspace. A job runs that code anyway, so there the repository is named. `-c safe.directory` would need git 2.38.
 */
function namingTheCheckout({ path }: Root): string[] {
  const workspace = process.env.GITHUB_WORKSPACE
  const top = foldersUpFrom(path).find((folder) => existsSync(join(folder, '.git')))
  const isOfJob = top && workspace && existsSync(workspace) && isWithin(realpathSync(workspace), top)
  return isOfJob ? [`--git-dir=${join(top, '.git')}`, `--work-tree=${top}`] : []
}

export async function git(root: Root, args: string[], signal?: AbortSignal): Promise<Buffer> {
  const settings = { cwd: root.path, encoding: 'buffer', maxBuffer: Infinity, signal } as const
  return (await promisify(execFile)('git', [...namingTheCheckout(root), ...args], settings)).stdout
}

/** Undefined where git has no answer, as outside a repository. */
export const askGit = (root: Root, ...args: string[]): Promise<string | undefined> =>
  git(root, args).then(
    (output) => output.toString().trim(),
    () => undefined,
  )
