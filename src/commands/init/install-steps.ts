import { basename, dirname, relative, sep } from 'node:path'
import { readText } from '../../formats/text-file.ts'
import type { Project } from './project.ts'

export type WorkflowStep = Record<string, unknown>

/** The commands that install a project, by the file that shows which tool it uses. Lock files come first. */
const PYTHON_INSTALLS: Record<string, string> = {
  'uv.lock': 'pip install uv && uv sync --locked',
  'poetry.lock': 'pipx install poetry && POETRY_VIRTUALENVS_IN_PROJECT=true poetry install --no-root',
  'Pipfile.lock': 'pip install pipenv && pipenv install --deploy --system',
  'requirements.txt': 'pip install -r requirements.txt',
  'pyproject.toml': 'pip install uv && uv sync',
  'setup.py': 'pip install .',
}

const NODE_INSTALLS: Record<string, string> = {
  'pnpm-lock.yaml': 'corepack enable && pnpm install --frozen-lockfile',
  'yarn.lock': 'corepack enable && yarn install --frozen-lockfile',
  'bun.lock': 'npx --yes bun install --frozen-lockfile',
  'package-lock.json': 'npm ci',
}

export const fromRepositoryRoot = ({ root, repository }: Project, path: string): string =>
  relative(repository, root.resolve(path)).replaceAll(sep, '/')

/** The workflow's steps that set the language up and install the project's dependencies. */
export const installSteps = (project: Project): WorkflowStep[] =>
  project.language === 'python' ? pythonSteps(project) : nodeSteps(project)

function pythonSteps(project: Project): WorkflowStep[] {
  const version = project.nearest('.python-version')
  const manifest = project.nearest(
    ...Object.keys(PYTHON_INSTALLS).filter((name) => name !== 'pyproject.toml' || declaresProject(project)),
  )
  return [
    {
      uses: 'actions/setup-python@v6',
      with: version
        ? { 'python-version-file': fromRepositoryRoot(project, version) }
        : { 'python-version': '3.12' },
    },
    runBeside(project, manifest, PYTHON_INSTALLS[basename(manifest ?? '')] ?? 'pip install google-adk'),
  ]
}

/** Many a pyproject.toml holds only the settings of linters. */
function declaresProject(project: Project): boolean {
  const file = project.nearest('pyproject.toml')
  return file !== undefined && /^\[project\]/m.test(readText(project.root, file))
}

function nodeSteps(project: Project): WorkflowStep[] {
  const version = project.nearest('.nvmrc', '.node-version')
  // In a workspace the lock file is above the agent's own package.json.
  const manifest = project.nearest(...Object.keys(NODE_INSTALLS)) ?? project.nearest('package.json')
  const unlocked = manifest ? 'npm install' : 'npm install @google/adk'
  return [
    {
      uses: 'actions/setup-node@v6',
      with: version ? { 'node-version-file': fromRepositoryRoot(project, version) } : { 'node-version': 24 },
    },
    runBeside(project, manifest, NODE_INSTALLS[basename(manifest ?? '')] ?? unlocked),
  ]
}

const runBeside = (project: Project, manifest: string | undefined, run: string): WorkflowStep => ({
  run,
  'working-directory': (manifest && fromRepositoryRoot(project, dirname(manifest))) || undefined,
})
