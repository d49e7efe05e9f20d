// A project whose commit answers "ok" and whose working tree does not, so that its one case is run on both.
import { commit } from '../../github/repository.ts'
import type { ExecuteOptions } from '../../support/execute.ts'
import { createProject, type Project, type ProjectFiles } from '../../support/project.ts'
import { evalsOf } from '../../support/puppet.ts'

export function committed(files: ProjectFiles, config: object = {}): Project {
  const project = createProject({ ...evalsOf(['hello'], config), ...files }, { nodeModules: false })
  commit(project)
  return project
}

/** "passes" or "fails", or else why that could not be told. */
export async function atCommit(
  project: Project,
  agent: string,
  { base = 'main', flags = [], ...options }: ExecuteOptions & { base?: string; flags?: string[] } = {},
) {
  const run = await project.run(['eval', agent, 'evals', '--base', base, '--run-on-base', ...flags], options)
  const [found] = run.results?.onBase ?? []
  if (!found) throw new Error(`Nothing was run on the base. The run printed:\n${run.output}`)
  return found.why ?? found.outcome
}
