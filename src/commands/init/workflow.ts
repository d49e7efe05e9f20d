import { stringify } from 'yaml'
import { fromRepositoryRoot, installSteps } from './install-steps.ts'
import type { Project } from './project.ts'

const ACTION = 'OWNER/adk-gate@v1'

/** Switches and regions, which are the only values of a `.env` that are safe to commit. */
const PUBLIC_VARIABLE = /^(GOOGLE_GENAI_USE_\w+|GOOGLE_CLOUD_LOCATION)$/

const SIGN_IN = {
  uses: 'google-github-actions/auth@v3',
  with: {
    project_id: '${{ secrets.GOOGLE_CLOUD_PROJECT }}',
    workload_identity_provider: '${{ secrets.WORKLOAD_IDENTITY_PROVIDER }}',
  },
}
const SECRETS_OF_SIGN_IN = ['GOOGLE_CLOUD_PROJECT', 'WORKLOAD_IDENTITY_PROVIDER']

/** The gate's `env` would override these, and with an empty value if there is no such secret. */
const EXPORTED_BY_SIGN_IN =
  /^(GOOGLE_(APPLICATION_CREDENTIALS|CLOUD_PROJECT|GHA_CREDS_PATH)|(CLOUDSDK|CLOUDSDK_CORE|GCLOUD|GCP)_PROJECT|CLOUDSDK_AUTH_CREDENTIAL_FILE_OVERRIDE)$/

/** With a key and no project, Vertex is in express mode, which needs no sign-in. */
function needsSignIn(variables: Record<string, string>): boolean {
  const usesVertex = /^(1|true)$/i.test(
    variables.GOOGLE_GENAI_USE_ENTERPRISE ?? variables.GOOGLE_GENAI_USE_VERTEXAI ?? '',
  )
  return usesVertex && Boolean(variables.GOOGLE_CLOUD_PROJECT || !variables.GOOGLE_API_KEY)
}

/** A workflow for the project, and what the user must do before it can pass. */
export function workflowFor(project: Project, evals: string): { text: string; toDo: string[] } {
  // GitHub allows no other names for secrets.
  const names = Object.keys(project.variables).filter((name) => /^(?!GITHUB_)[a-z_]\w*$/i.test(name))
  const signsIn = needsSignIn(project.variables)
  const needed = names.length > 0 || project.isRemote ? names : ['GOOGLE_API_KEY']
  const passed = needed.filter((name) => !(signsIn && EXPORTED_BY_SIGN_IN.test(name)))
  const secrets = [
    ...(signsIn ? SECRETS_OF_SIGN_IN : []),
    ...passed.filter((name) => !PUBLIC_VARIABLE.test(name)),
  ]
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
    permissions: {
      contents: 'read',
      'pull-requests': 'write',
      checks: 'write',
      ...(signsIn && { 'id-token': 'write' }),
    },
    jobs: {
      [`evals-${project.name}`]: {
        'runs-on': 'ubuntu-latest',
        steps: [
          { uses: 'actions/checkout@v6' },
          ...installSteps(project),
          ...(signsIn ? [SIGN_IN] : []),
          gate,
        ],
      },
    },
  }
  const toDo = [
    `In the workflow, replace OWNER in ${ACTION} with the account that hosts the action.`,
    secrets.length > 0 && `Add to the repository's Actions secrets: ${secrets.join(', ')}.`,
    signsIn &&
      'The agent uses Vertex AI. In Google Cloud, set up Workload Identity Federation for this repository, and give it the role "roles/aiplatform.user".',
    project.isRemote &&
      'If the agent\'s server is not already running, give the workflow a "start" input that starts it.',
  ]
  return { text: stringify(workflow, { lineWidth: 0 }), toDo: toDo.filter((step) => step !== false) }
}
