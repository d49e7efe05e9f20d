import { cpSync, existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { beforeAll, expect, test } from '@jest/globals'
import { differences, readFiles } from '../../scripts/bundle/files.ts'
import { ROOT } from '../../scripts/root.ts'
import { scratchFolder } from '../support/bundle.ts'
import { execute } from '../support/execute.ts'
import { createProject, filesOf, type Project } from '../support/project.ts'
import { usePython } from '../support/python.ts'

await usePython('plain')

/** With an empty cache and no network, an install that needs any other package fails. */
const OFFLINE = { npm_config_offline: 'true', npm_config_update_notifier: 'false', npm_config_audit: 'false' }

async function succeed(cwd: string, command: string, ...args: string[]): Promise<string> {
  const { exit, output, stdout } = await execute(command, args, { cwd, env: OFFLINE })
  if (exit !== 0) throw new Error(`${command} ${args.join(' ')} ended with ${exit}:\n${output}`)
  return stdout
}

const checkout = scratchFolder()

beforeAll(async () => {
  const packed = [
    'package.json',
    'package-lock.json',
    '.npmrc',
    '.gitignore',
    'LICENSE',
    'schemas',
    'scripts',
  ]
  for (const file of packed) cpSync(join(ROOT, file), join(checkout, file), { recursive: true })
  await succeed(ROOT, 'npm', 'run', 'bundle', '--', join(checkout, 'dist'))
})

async function tarball(): Promise<string> {
  const folder = scratchFolder()
  return join(
    folder,
    (await succeed(checkout, 'npm', 'pack', '--silent', '--pack-destination', folder)).trim(),
  )
}

async function gitUrl(): Promise<string> {
  await succeed(checkout, 'git', 'init')
  await succeed(checkout, 'git', 'add', '.')
  await succeed(
    checkout,
    'git',
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@example.com',
    'commit',
    '-m',
    'Release',
  )
  return `git+${pathToFileURL(checkout).href}`
}

const USES_TYPES = `import { assertPassed, type CustomMetric, evaluate, evaluationResult, type Results } from 'adk-gate'

const results: Results = await evaluate({ agent: 'python/home_automation', evalset: 'python/evals/safe.evalset.json', config: 'python/evals/eval_config.json', numRuns: 1 })
assertPassed(results)
export const metric: CustomMetric = (evalMetric, actual) => evaluationResult(evalMetric, actual, { passed: true })
// @ts-expect-error
export const misspelt = () => evaluate({ agent: 'a', evalset: 'b', isolation: 'thread' })
`

async function installedFrom(source: string): Promise<Project> {
  // The TypeScript sample's own dependencies are one folder up.
  const project = createProject(
    { 'package.json': { name: 'mine', type: 'module' } },
    { nodeModules: 'as installed' },
  )
  await succeed(project.dir, 'npm', 'install', '--save-dev', source)
  return project
}

const packagesIn = (project: Project): string[] =>
  readdirSync(project.path('node_modules')).filter((name) => !name.startsWith('.'))

const installedFiles = (project: Project) => readFiles(project.path('node_modules/adk-gate'))

let project: Project

beforeAll(async () => {
  project = await installedFrom(await tarball())
  project.write({ ...filesOf(join(ROOT, 'samples')), 'uses-types.ts': USES_TYPES })
})

test('the tarball brings no other package, and only what users need', () => {
  expect(packagesIn(project)).toEqual(['adk-gate'])
  expect(readdirSync(project.path('node_modules/adk-gate'))).toEqual([
    'LICENSE',
    'dist',
    'package.json',
    'schemas',
  ])
  expect(existsSync(project.path('node_modules/adk-gate/dist/licenses.txt'))).toBe(true)
})

test.each(['python', 'typescript'])('the command runs the %s sample', async (sample) => {
  const args = ['eval', 'home_automation', 'evals', '--config', 'evals/eval_config.json']
  const { exit } = await execute(project.path('node_modules/.bin/adk-gate'), args, {
    cwd: project.path(sample),
  })
  const { cases } = JSON.parse(project.read(`${sample}/.adk-gate/results.json`))
  expect(cases.map(({ status }: { status: string }) => status)).toEqual(['PASSED', 'FAILED'])
  expect(exit).toBe(1)
})

test("the library's types compile, and it runs", async () => {
  const tsc = [
    join(ROOT, 'node_modules/typescript/bin/tsc'),
    '--strict',
    '--module',
    'nodenext',
    '--types',
    '',
  ]
  expect(await succeed(project.dir, process.execPath, ...tsc, 'uses-types.ts')).toBe('')
  expect(await succeed(project.dir, process.execPath, 'uses-types.js')).toBe('')
})

test('a git URL installs the same files as the tarball, and a command that runs', async () => {
  const fromGit = await installedFrom(await gitUrl())
  expect(packagesIn(fromGit)).toEqual(['adk-gate'])
  expect(differences(installedFiles(project), installedFiles(fromGit))).toEqual([])
  expect(await succeed(fromGit.dir, fromGit.path('node_modules/.bin/adk-gate'), '--help')).toContain(
    'Examples:',
  )
})
