import { dirname } from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { execute } from '../../support/execute.ts'
import { createProject } from '../../support/project.ts'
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
  ['1.40', PYTHON.v1],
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
