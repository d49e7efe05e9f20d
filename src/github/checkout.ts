import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { globSync } from 'tinyglobby'
import { INSTALLED_PACKAGES } from '../lib/expand.ts'
import { askGit } from '../lib/git.ts'
import { foldersUpFrom, isWithin, Root } from '../lib/root.ts'
import type { WorkflowRun } from './workflow-run.ts'

/** How far below the workspace a checkout is looked for, if the working directory is not in it. */
const DEEPEST = 4

/** The folders in the workspace that have an entry of this name, outermost first. */
const foldersWith = (name: string, workspace: string): string[] =>
  globSync(`**/${name}`, {
    cwd: workspace,
    deep: DEEPEST,
    onlyFiles: false,
    expandDirectories: false,
    followSymbolicLinks: false,
    ignore: INSTALLED_PACKAGES,
  })
    .map((path) => join(workspace, dirname(path)))
    .sort((a, b) => a.length - b.length)

/** Where the workflow's own repository is. The `path` of actions/checkout moves it, and others may lie beside or in it. */
export async function findCheckout({ workspace, repository }: WorkflowRun, root: Root): Promise<Root> {
  const around = foldersUpFrom(root.path).filter((folder) => existsSync(join(folder, '.git')))
  const clones = [...around, ...foldersWith('.git', workspace)]
  const name = `${repository.owner}/${repository.repo}`.toLowerCase()
  for (const clone of new Set(clones)) {
    const origin = await askGit(new Root(clone), 'config', '--get', 'remote.origin.url')
    if (/([^/:]+\/[^/]+?)(\.git)?\/?$/.exec(origin ?? '')?.[1]?.toLowerCase() === name) return new Root(clone)
  }
  // On a machine without git, actions/checkout unpacks an archive, which has no .git but does have the workflow.
  const likeliest = clones.find((clone) => isWithin(workspace, clone)) ?? foldersWith('.github', workspace)[0]
  return new Root(likeliest ?? workspace)
}
