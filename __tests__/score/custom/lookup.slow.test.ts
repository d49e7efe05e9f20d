import { expect, test } from '@jest/globals'
import { type CommandRun, createProject } from '../../support/project.ts'
import { caseIn, complaintsOf, evalSetOf, evalsOf, nodePuppet, perform } from '../../support/puppet.ts'
import { usePython } from '../../support/python.ts'
import { configOf, SCORING } from './configs.ts'

await usePython('plain')

const valuesIn = (run: CommandRun, id: string, metrics: string[]) =>
  metrics.map((name) => caseIn(run, id).metrics.find((metric) => metric.name === name)?.score)

test('a module is taken from the first place that has it, and then from installed packages', async () => {
  const places = ['quality', 'evals', 'agents/home', 'agents', '.']
  // The module m2 is in places 2, 3 and 4, in both languages by turns.
  const modules = places.flatMap((folder, place) =>
    places.slice(0, place + 1).map((_, module) => {
      const ending = place % 2 ? 'py' : 'js'
      return [`${folder}/m${module}.${ending}`, SCORING[ending](place)]
    }),
  )
  const names = ['m0', 'm1', 'm2', 'm3', 'm4', 'in_python', 'in-node', 'deep.inside', 'folder']
  const project = createProject({
    ...nodePuppet('', 'agents/home'),
    ...Object.fromEntries(modules),
    'site-packages/in_python.py': SCORING.py(5),
    'node_modules/in-node/package.json': { name: 'in-node' },
    'node_modules/in-node/index.js': SCORING.js(6),
    'quality/deep/inside.py': 'from .beside import check',
    'quality/deep/beside.py': SCORING.py(7),
    'quality/folder/index.js': SCORING.js(8),
    'quality/config.json': configOf(Object.fromEntries(names.map((name) => [name, `${name}.check`]))),
    'evals/cases.evalset.json': evalSetOf(['hello']),
  })
  const run = await perform(project, {
    agent: 'agents/home',
    flags: ['--config', 'quality/config.json'],
    env: { PYTHONPATH: project.path('site-packages') },
  })
  expect(complaintsOf(run)).toBe('')
  expect(valuesIn(run, 'hello', names)).toMatchObject(names.map((_, value) => ({ value })))
})

test('two configs each use the metrics.py beside them, and its neighbours', async () => {
  const suite = (name: string, score: number) => ({
    [`evals/${name}/cases.evalset.json`]: evalSetOf([name], name),
    [`evals/${name}/test_config.json`]: configOf({ check: 'metrics.check' }),
    [`evals/${name}/metrics.py`]: 'from neighbour import check',
    [`evals/${name}/neighbour.py`]: SCORING.py(score),
  })
  const run = await perform(createProject({ ...nodePuppet(''), ...suite('a', 1), ...suite('b', 2) }))
  expect(['a', 'b'].flatMap((id) => valuesIn(run, id, ['check']))).toMatchObject([{ value: 1 }, { value: 2 }])
})

test('every function that cannot be imported is reported at once, before any model call', async () => {
  const expected = {
    'nowhere.check': [/No module named 'nowhere'.*evals\/, agent\/, \.\//, 'evals/test_config.json'],
    'good.chekc': [/Did you mean "check"/, 'evals/test_config.json'],
    'fine.chekc': [/Did you mean "check"/, 'evals/test_config.json'],
    'twice.check': [/evals\/twice\.py or in evals\/twice\.js/, 'evals/test_config.json'],
    'evals/good.check': [/with dots: "evals\.good\.check"/, 'evals/test_config.json'],
    'json.check': [/another module named "json"/, 'evals/test_config.json'],
    'needy.check': [/No module named 'not_installed'/, 'evals/needy.py'],
    'broken.check': [/SyntaxError/, 'evals/broken.ts'],
  } as const
  const project = createProject({
    ...nodePuppet(''),
    ...evalsOf(
      ['hello'],
      configOf(Object.fromEntries(Object.keys(expected).map((name, n) => [`m${n}`, name]))),
    ),
    'evals/good.py': SCORING.py(1),
    'evals/fine.js': SCORING.js(1),
    'evals/twice.py': '',
    'evals/twice.js': '',
    'evals/json.py': '',
    'evals/needy.py': 'import not_installed',
    'evals/broken.ts': 'export const check = (',
  })
  const run = await perform(project)
  expect(run.exit).toBe(2)
  expect(run.requests).toEqual([])
  const problems = Object.values(expected).map(([message, file]) => ({
    message: expect.stringMatching(message),
    file,
  }))
  const found = run.results?.problems.map(({ message, place }) => ({ message, file: place?.file }))
  expect(found).toEqual(expect.arrayContaining(problems))
  expect(found).toHaveLength(problems.length)
})

test('a project with no Python is told of a misspelt module, not of Python', async () => {
  const project = createProject({
    ...nodePuppet(''),
    ...evalsOf(['hello'], configOf({ check: 'chekcs.check' })),
  })
  const run = await perform(project, { flags: ['--python', project.path('no-python')] })
  expect(run.results?.problems).toMatchObject([
    {
      message: expect.stringContaining('in none of these folders: evals/, agent/, ./'),
      place: { file: 'evals/test_config.json' },
    },
  ])
})
