import { askGit } from '../lib/git.ts'
import type { Root } from '../lib/root.ts'
import { BaseCommit, type OpenBase } from '../review/weakening/base/base-commit.ts'
import { openWithGit, treeFromGit } from '../review/weakening/open-with-git.ts'
import { type Api, causeOf } from './api.ts'
import { RemoteHistory } from './remote-history.ts'
import type { WorkflowRun } from './workflow-run.ts'

/**
 * A pull request is checked out merged into the base branch's tip of the moment, which can be newer than the
 * event's. Even a shallow checkout names that commit as the first parent.
 */
async function mergedInto(checkout: Root, { headSha }: WorkflowRun): Promise<string | undefined> {
  const header = (await askGit(checkout, 'cat-file', 'commit', 'HEAD'))?.split('\n\n')[0] ?? ''
  const [first, second] = header.match(/(?<=^parent )\w+$/gm) ?? []
  return second && second === headSha ? first : undefined
}

const hasCommit = (folder: Root, ref: string): Promise<string | undefined> =>
  askGit(folder, 'rev-parse', '--verify', '--end-of-options', `${ref}^{commit}`)

/** Reads the base through git if the checkout has it, and else through the API. */
export const openBaseOf =
  (run: WorkflowRun, checkout: Root, connect: () => Promise<Api>): OpenBase =>
  async (root, given, signal, meant) => {
    const isOfEvent = meant !== 'itself' && given === run.baseSha
    if (!isOfEvent && (await hasCommit(root, given))) return openWithGit(root, given, signal, meant)
    const parent = isOfEvent ? await mergedInto(checkout, run) : undefined
    const ref = parent ?? given
    // A pull request's head lacks what the base has gained since they parted, and a shallow history hides where.
    const needsHistory = isOfEvent && run.pullRequest && !parent
    if (await (needsHistory ? askGit(checkout, 'merge-base', ref, 'HEAD') : hasCommit(checkout, ref)))
      return new BaseCommit(root, await treeFromGit(checkout, ref, signal, meant))

    const head = await hasCommit(checkout, 'HEAD')
    const explain = (error: unknown): never => {
      const cause = causeOf(error, 'contents: read', run)
      throw new Error(
        head
          ? `The checkout lacks that commit, and ${cause}. With "fetch-depth: 0" on the checkout, no API is needed.`
          : `git cannot read the checkout, and ${cause}. Install git before the checkout step.`,
      )
    }
    const history = new RemoteHistory(await connect().catch(explain), run, checkout)
    const commit =
      parent ??
      (await (meant === 'itself' ? history.commitOf(head, given) : history.baseOf(head, given)).catch(
        explain,
      ))
    const tree = await history.treeOf(commit).catch(explain)
    return new BaseCommit(root, { ...tree, read: (id) => tree.read(id).catch(explain) })
  }
