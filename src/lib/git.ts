import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import type { Root } from './root.ts'

export async function git(root: Root, args: string[], signal?: AbortSignal): Promise<Buffer> {
  const settings = { cwd: root.path, encoding: 'buffer', maxBuffer: Infinity, signal } as const
  return (await promisify(execFile)('git', args, settings)).stdout
}

/** Undefined where git has no answer, as outside a repository. */
export const askGit = (root: Root, ...args: string[]): Promise<string | undefined> =>
  git(root, args).then(
    (output) => output.toString().trim(),
    () => undefined,
  )
