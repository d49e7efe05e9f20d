import { realpathSync } from 'node:fs'
import { askGit } from '../lib/git.ts'
import type { Root } from '../lib/root.ts'
import { BaseCommit, type CommitTree, type OpenBase } from '../review/weakening/base-commit.ts'
import { openWithGit } from '../review/weakening/open-with-git.ts'
import { type Api, causeOf } from './api.ts'
import type { WorkflowRun } from './workflow-run.ts'

/**
 * A pull request is checked out merged into the base branch's tip of the moment, which can be newer than the
 * event's. Even a shallow checkout names that commit as the first parent.
 */
async function mergedInto(root: Root, { headSha }: WorkflowRun): Promise<string | undefined> {
  const header = (await askGit(root, 'cat-file', 'commit', 'HEAD'))?.split('\n\n')[0] ?? ''
  const [first, second] = header.match(/(?<=^parent )\w+$/gm) ?? []
  return second && second === headSha ? first : undefined
}

async function treeFromApi(root: Root, api: Api, ref: string, run: WorkflowRun): Promise<CommitTree> {
  const { repository, headSha, workspace } = run
  // A checkout of the head itself lacks what the base has gained since they parted.
  const parted =
    headSha && (await askGit(root, 'rev-parse', 'HEAD')) === headSha
      ? await api.rest.repos.compareCommitsWithBasehead({
          ...repository,
          basehead: `${ref}...${headSha}`,
          per_page: 1,
        })
      : undefined
  const commit = parted?.data.merge_base_commit.sha ?? ref
  const { data } = await api.rest.git.getTree({ ...repository, tree_sha: commit, recursive: 'true' })
  if (data.truncated) throw new Error("the repository has more files than GitHub's API lists")
  return {
    checkout: realpathSync((await askGit(root, 'rev-parse', '--show-toplevel')) ?? workspace),
    files: new Map(data.tree.filter(({ type }) => type === 'blob').map(({ path, sha }) => [path, sha])),
    submodules: data.tree.filter(({ type }) => type === 'commit').map(({ path }) => path),
    read: async (id) =>
      Buffer.from((await api.rest.git.getBlob({ ...repository, file_sha: id })).data.content, 'base64'),
  }
}

/** Reads the base through git if the checkout has it, and else through the API. */
export const openBaseOf =
  (run: WorkflowRun, connect: () => Promise<Api>): OpenBase =>
  async (root, given, signal) => {
    const ref = (given === run.baseSha && (await mergedInto(root, run))) || given
    if (await askGit(root, 'rev-parse', '--verify', '--end-of-options', `${ref}^{commit}`))
      return openWithGit(root, ref, signal)

    const explain = (error: unknown): never => {
      const cause = causeOf(error, 'contents: read', run)
      throw new Error(
        `The checkout lacks that commit, and ${cause}. With "fetch-depth: 0" on the checkout, no API is needed.`,
      )
    }
    const tree = await connect()
      .then((api) => treeFromApi(root, api, ref.replace(/^origin\//, ''), run))
      .catch(explain)
    return new BaseCommit(root, { ...tree, read: (id) => tree.read(id).catch(explain) })
  }
