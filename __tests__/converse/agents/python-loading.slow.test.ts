import { dirname, join, relative } from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { execute } from '../../support/execute.ts'
import { createProject, type ProjectFiles } from '../../support/project.ts'
import {
  caseOf,
  complaintsOf,
  evalSetOf,
  evalsOf,
  perform,
  pythonPuppet,
  transcriptOf,
  turnOf,
} from '../../support/puppet.ts'
import { usePython } from '../../support/python.ts'

const PYTHON = await usePython('plain', 'v1')

const answering = (id: string, answer: string) => caseOf(id, { conversation: [turnOf(id, answer)] })

describe.each([
  ['2.17', PYTHON.plain],
  ['1.12', PYTHON.v1],
])('on ADK %s', (version, python) => {
  test('a package loads with its .env, and its absolute and relative imports meet in one module', async () => {
    const acts = `import os
import google.adk
import shared_library
from home.parts import shelf as absolute
from .parts import shelf as relative

AT_IMPORT = os.environ["GREETING"]
imports = lambda: f"{absolute is relative} {shared_library.NAME}"
variables = lambda: f"{AT_IMPORT} {os.environ['SET_TWICE']}"
version = lambda: google.adk.__version__.rpartition(".")[0]
`
    const project = createProject({
      ...pythonPuppet(acts, 'agents/home'),
      'agents/home/parts/shelf.py': '',
      'agents/shared_library.py': 'NAME = "sibling"',
      'agents/.env': 'WHO=world\nGREETING="hello ${WHO}"\nSET_TWICE=file\n',
      ...evalsOf([
        answering('imports', 'True sibling'),
        answering('variables', 'hello world real'),
        answering('version', version),
      ]),
    })
    const flags = ['--python', python]
    const run = await perform(project, { agent: 'agents/home/', flags, env: { SET_TWICE: 'real' } })
    expect(complaintsOf(run)).toBe('')
    expect(transcriptOf(run, 'version').printed).toBe('')
  })
})

test.each(['my agents/café-bot v1.2', 'agents/json'])('an agent loads from the folder %s', async (agent) => {
  const project = createProject({
    ...pythonPuppet('import json\ndumps = lambda: json.loads(\'"ok"\')', agent),
    'mes évals/à faire.evalset.json': evalSetOf(['dumps'], 'à faire'),
    'mes évals/test_config.json': { criteria: { response_match_score: 1 } },
  })
  const run = await perform(project, { agent, evalset: 'mes évals', flags: ['--output-dir', 'résultats 1'] })
  expect(complaintsOf(run)).toBe('')
  expect(run.outputDir).toBe(project.path('résultats 1'))
})

test('with process isolation, each case is a new process of the command', async () => {
  const acts = 'import os\nfirst = second = lambda: print(os.getpid(), os.getppid())'
  let command: number | undefined
  const run = await perform(createProject({ ...pythonPuppet(acts), ...evalsOf(['first', 'second']) }), {
    flags: ['--isolation', 'process'],
    onStart: ({ pid }) => (command = pid),
  })
  const [first, second] = ['first', 'second'].map((id) =>
    transcriptOf(run, id).printed.split(' ').map(Number),
  )
  expect(first?.[0]).not.toBe(second?.[0])
  expect([first?.[1], second?.[1]]).toEqual([command, command])
})

/** An environment that has ADK, and whose own packages the project can write. */
async function withEnvironment(files: ProjectFiles) {
  const project = createProject(files)
  await execute(PYTHON.plain, ['-m', 'venv', '--without-pip', '.venv'], { cwd: project.dir })
  const packagesOf = async (python: string) =>
    (await execute(python, ['-c', 'import sysconfig; print(sysconfig.get_path("purelib"))'])).stdout.trim()
  const packages = relative(project.dir, await packagesOf(project.path('.venv/bin/python')))
  const install = (modules: ProjectFiles) =>
    project.write(
      Object.fromEntries(Object.entries(modules).map(([file, text]) => [join(packages, file), text])),
    )
  install({ 'adk.pth': `import site; site.addsitedir(${JSON.stringify(await packagesOf(PYTHON.plain))})\n` })
  return { project, install, flags: ['--python', '.venv'] }
}

const modulesFrom = (where: string, ...files: string[]) =>
  Object.fromEntries(files.map((file) => [file, `FROM = "${where}"\n`]))

const distribution = (name: string, module: string) => ({
  [`${name}-1.dist-info/METADATA`]: `Metadata-Version: 2.1\nName: ${name}\nVersion: 1\n`,
  [`${name}-1.dist-info/top_level.txt`]: module,
})

test('the working tree beats an installed copy, for the agent, its libraries and a metric, but hides no library', async () => {
  const acts = `import at_root, in_src, plugin, redis, sibling, slack, vendor
from company import rules
tree = lambda: " ".join(module.FROM for module in (at_root, in_src, sibling, rules, plugin))
libraries = lambda: f"{redis.FROM} {slack.FROM} {vendor.FROM}"
`
  const metric = `import in_src
from google.adk.evaluation.evaluator import EvalStatus, EvaluationResult
def fresh(*_):
    return EvaluationResult(overall_score=1, overall_eval_status=EvalStatus(1 if in_src.FROM == "tree" else 2))
`
  const cases = [
    answering('tree', 'tree tree tree tree tree'),
    answering('libraries', 'installed installed installed'),
  ]
  const { project, install, flags } = await withEnvironment({
    ...pythonPuppet(acts, 'agents/vendor'),
    ...modulesFrom('tree', 'at_root.py', 'src/in_src/__init__.py', 'agents/sibling.py', 'company/rules.py'),
    ...modulesFrom('tree', 'agents/vendor/redis.py', 'agents/__init__.py', 'slack.py'),
    'pyproject.toml': '[project]\nname = "my-shop"\n',
    'evals/checks.py': metric,
    ...evalsOf(cases, {
      criteria: { response_match_score: 1, fresh: 1 },
      custom_metrics: { fresh: { code_config: { name: 'checks.fresh' } } },
    }),
  })
  install({
    ...modulesFrom('installed', 'at_root.py', 'in_src/__init__.py', 'sibling.py', 'company/rules.py'),
    ...modulesFrom('installed', 'redis.py', 'slack/__init__.py', 'vendor/__init__.py'),
    ...distribution('my_shop', 'in_src'),
    ...distribution('slack_sdk', 'slack'),
    ...distribution('vendor', 'vendor'),
    'plugin.py': 'from at_root import FROM\n',
  })
  expect(complaintsOf(await perform(project, { agent: 'agents/vendor', flags }))).toBe('')
})

test('an ADK that is too old is refused by name, except beside a plain function', async () => {
  const { project, install, flags } = await withEnvironment({
    'agent/agent.py': 'from google.adk import Agent\nroot_agent = Agent()\nchat = lambda turn: "ok"\n',
    ...evalsOf(['hello']),
  })
  install({
    'google/adk/__init__.py': 'class Agent: pass\nAgent.__module__ = "google.adk.agents"\n',
    'google/adk/version.py': '__version__ = "1.9.0"\n',
  })
  for (const agent of ['agent', 'agent/agent.py:root_agent']) {
    const run = await perform(project, { agent, flags })
    expect(run.exit).toBe(2)
    expect(run.results?.problems[0]?.message).toMatch(
      /\.venv\/bin\/python .*google-adk 1\.9\.0.* is 1\.12\.0\. Run .*pip install --upgrade google-adk/,
    )
  }
  expect(complaintsOf(await perform(project, { agent: 'agent/agent.py:chat', flags }))).toBe('')
})

test('an ADK that lacks a method to watch is refused, and the agent is not blamed', async () => {
  const acts =
    'from google.adk.tools.base_toolset import BaseToolset\ndel BaseToolset.get_tools_with_prefix\n'
  const run = await perform(createProject({ ...pythonPuppet(acts), ...evalsOf(['hello']) }))
  expect(run.exit).toBe(2)
  expect(run.results?.problems[0]?.message).toMatch(/^adk-gate cannot watch .*get_tools_with_prefix/)
})

describe('the interpreter', () => {
  /** A project in which every candidate lacks ADK, so that the error tells which one was chosen. */
  async function withBareEnvironments(...folders: string[]) {
    const project = createProject({ ...pythonPuppet('', 'agents/home'), ...evalsOf(['hello']) })
    await execute(PYTHON.plain, ['-m', 'venv', '--without-pip', ...folders], { cwd: project.dir })
    return project
  }

  test('is the option, else the active environment, else the nearest, and is named if it lacks ADK', async () => {
    const project = await withBareEnvironments('named', 'active', 'agents/.venv', '.venv')
    const active = project.path('active')
    for (const [chosen, flags, VIRTUAL_ENV] of [
      ['named', ['--python', 'named'], active],
      ['active', [], active],
      ['agents/.venv', [], undefined],
    ] as const) {
      const run = await perform(project, { agent: 'agents/home', flags: [...flags], env: { VIRTUAL_ENV } })
      expect(run.exit).toBe(2)
      expect(run.stdout).toContain('google-adk is not installed')
      expect(run.results?.problems[0]?.message).toContain(`${project.path(chosen)}/bin/python -m pip install`)
    }
  })

  test('is the one on PATH where there is no environment', async () => {
    const project = createProject({ ...pythonPuppet(''), ...evalsOf(['hello']) })
    const env = { VIRTUAL_ENV: undefined, PATH: `${dirname(PYTHON.plain)}:${process.env.PATH}` }
    expect(complaintsOf(await perform(project, { env }))).toBe('')
  })

  test('is named if it does not exist, with no advice to run it', async () => {
    const project = createProject({ ...pythonPuppet(''), ...evalsOf(['hello']) })
    const run = await perform(project, { flags: ['--python', 'python2.99'] })
    expect(run.exit).toBe(2)
    expect(run.results?.problems[0]?.message).toMatch(/python2\.99.*"python" option/)
    expect(run.results?.problems[0]?.message).not.toContain('python2.99 -m pip')
  })
})
