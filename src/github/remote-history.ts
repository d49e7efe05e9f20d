import { existsSync } from 'node:fs'
import type { Root } from '../lib/root.ts'
import { BaseCommit, type CommitTree } from '../review/weakening/base/base-commit.ts'
import type { Api } from './api.ts'
import type { WorkflowRun } from './workflow-run.ts'

/** What git would tell if the checkout had the history, asked of GitHub's API. */
export class RemoteHistory {
  readonly #api: Api['rest']
  readonly #run: WorkflowRun
  readonly #checkout: Root

  constructor(api: Api, run: WorkflowRun, checkout: Root) {
    this.#api = api.rest
    this.#run = run
    this.#checkout = checkout
  }

  async treeOf(commit: string): Promise<CommitTree> {
    const { repository } = this.#run
    const { data } = await this.#api.git.getTree({ ...repository, tree_sha: commit, recursive: 'true' })
    if (data.truncated) throw new Error("the repository has more files than GitHub's API lists")
    const blobs = data.tree.filter(({ type }) => type === 'blob')
    return {
      checkout: this.#checkout.path,
      id: commit,
      modes: new Map(blobs.map(({ path, mode }) => [path, mode])),
      files: new Map(blobs.map(({ path, sha }) => [path, sha])),
      submodules: new Map(
        data.tree.filter(({ type }) => type === 'commit').map(({ path, sha }) => [path, sha]),
      ),
      read: async (id) =>
        Buffer.from((await this.#api.git.getBlob({ ...repository, file_sha: id })).data.content, 'base64'),
    }
  }

  /** To GitHub, HEAD is the default branch, so `head` says what is checked out. */
  async commitOf(head: string | undefined, given: string): Promise<string> {
    const ref = given.replace(/^(HEAD|@)(?=[~^]|$)/, head ?? '$&').replace(/^origin\//, '')
    return (await this.#api.repos.getCommit({ ...this.#run.repository, ref, per_page: 1 })).data.sha
  }

  /** The commit from which the checkout left `ref`. `head` is what git says is checked out. */
  async baseOf(head: string | undefined, ref: string): Promise<string> {
    const { repository, baseSha, headSha } = this.#run
    const commit = await this.#checkedOut(head)
    if (ref === baseSha && commit !== headSha) {
      const { data } = await this.#api.git.getCommit({ ...repository, commit_sha: commit })
      return data.parents[0]!.sha
    }
    const basehead = `${ref.replace(/^origin\//, '')}...${commit}`
    const { data } = await this.#api.repos.compareCommitsWithBasehead({
      ...repository,
      basehead,
      per_page: 1,
    })
    return data.merge_base_commit.sha
  }

  /** A pull request's merge commit or its head. If git cannot say which, the files in which they differ do. */
  async #checkedOut(head: string | undefined): Promise<string> {
    const { sha = '', headSha = sha, pullRequest } = this.#run
    if (head === headSha || !pullRequest) return headSha
    if (head === sha) return sha
    const [merged, unmerged] = await Promise.all([this.treeOf(sha), this.treeOf(headSha)])
    const differing = [...new Set([...merged.files.keys(), ...unmerged.files.keys()])].filter(
      (file) => merged.files.get(file) !== unmerged.files.get(file),
    )
    const lead = this.#countAsIn(merged, differing) - this.#countAsIn(unmerged, differing)
    if (lead === 0 && differing.length > 0)
      throw new Error("its files do not show whether it is the pull request's head or its merge commit")
    return lead < 0 ? headSha : sha
  }

  #countAsIn(tree: CommitTree, files: string[]): number {
    const commit = new BaseCommit(this.#checkout, tree)
    const isAsThere = (file: string): boolean =>
      tree.files.has(file) ? commit.isUnchanged(file) : !existsSync(this.#checkout.resolve(file))
    return files.filter(isAsThere).length
  }
}
