import { stringify } from 'yaml'
import { fromRepositoryRoot, installSteps } from './install-steps.ts'
import type { Project } from './project.ts'

const ACTION = 'OWNER/adk-gate@v1'

/** Switches and regions, which are the only values of a `.env` that are safe to commit. */
const PUBLIC_VARIABLE = /^(GOOGLE_GENAI_USE_\w+|GOOGLE_CLOUD_LOCATION)$/

/** A workflow for the project, and what the user must do before it can pass. */
export function workflowFor(project: Project, evals: string): { text: string; toDo: string[] } {
  // GitHub allows no other names for secrets.
  const names = Object.keys(project.variables).filter((name) => /^(?!GITHUB_)[a-z_]\w*$/i.test(name))
  const usesVertex = names.some(
    (name) => name.startsWith('GOOGLE_GENAI_USE_') && /^(1|true)$/i.test(project.variables[name] ?? ''),
  )
  const passed = names.length > 0 || project.isRemote ? names : ['GOOGLE_API_KEY']
  const secrets = passed.filter((name) => !PUBLIC_VARIABLE.test(name))
  const env = passed.map((name) => [
    name,
    secrets.includes(name) ? `\${{ secrets.${name} }}` : project.variables[name],
  ])
  const gate = {
    uses: ACTION,
    with: {
      'working-directory': fromRepositoryRoot(project, '.') || undefined,
      agent: project.isRemote ? project.agent : project.root.show(project.agent),
      evalset: evals,
    },
    env: env.length > 0 ? Object.fromEntries(env) : undefined,
  }
  const workflow = {
    name: `Evals of ${project.name}`,
    on: ['pull_request', 'merge_group'],
    permissions: { contents: 'read', 'pull-requests': 'write', checks: 'write' },
    jobs: {
      [`evals-${project.name}`]: {
        'runs-on': 'ubuntu-latest',
        steps: [{ uses: 'actions/checkout@v6' }, ...installSteps(project), gate],
      },
    },
  }
  const toDo = [
    `In the workflow, replace OWNER in ${ACTION} with the account that hosts the action.`,
    secrets.length > 0 && `Add to the repository's Actions secrets: ${secrets.join(', ')}.`,
    usesVertex &&
      'The agent uses Vertex AI: add a step that signs in to Google Cloud, such as google-github-actions/auth.',
    project.isRemote &&
      'If the agent\'s server is not already running, give the workflow a "start" input that starts it.',
  ]
  return { text: stringify(workflow, { lineWidth: 0 }), toDo: toDo.filter((step) => step !== false) }
}
