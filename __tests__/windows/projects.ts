import { execFileSync } from 'node:child_process'
import { bundled } from '../support/bundle.ts'
import { createProject, type Project, type ProjectFiles } from '../support/project.ts'

// Under Wine this takes much of a test's time limit, and here none runs.
await bundled()

/** `npm run test:windows` names it. */
export const PYTHON = process.env.PYTHON_WITH_ADK!

export const windowsProject = (files: ProjectFiles): Project => createProject(files, { nodeModules: false })

const python = (...args: string[]): string => execFileSync(PYTHON, args, { encoding: 'utf8' }).trim()

/** A real virtual environment, whose python.exe only launches another. It borrows its packages. */
export function addEnvironment(project: Project, folder = '.venv'): Project {
  python('-m', 'venv', '--without-pip', project.path(folder))
  const packages = python('-c', 'import sysconfig; print(ascii(sysconfig.get_path("purelib")))')
  project.write({ [`${folder}/Lib/site-packages/adk.pth`]: `import site; site.addsitedir(${packages})` })
  return project
}
