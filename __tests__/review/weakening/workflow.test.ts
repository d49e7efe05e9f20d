import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { stringify } from 'yaml'
import { ROOT } from '../../../scripts/root.ts'
import { commit, git } from '../../github/repository.ts'
import { createProject } from '../../support/project.ts'
import { evalSetOf } from '../../support/puppet.ts'
import { type Arguments, compareChange, compareProject, type Edits, moving } from './change.ts'

const FILE = '.github/workflows/gate.yml'
const EVALS = {
  'evals/a.evalset.json': evalSetOf(['a1', 'a2'], 'a'),
  'evals/b.evalset.json': evalSetOf(['b1'], 'b'),
  'evals/test_config.json': { criteria: { response_match_score: 1 } },
}
const [A, B] = ['evals/a.evalset.json', 'evals/b.evalset.json']
const B_LOST = `${B} is no longer evaluated.`

const action = (inputs: object = {}, rest: object = {}) => ({
  uses: 'octo/adk-gate@v1',
  with: { agent: 'agent', evalset: 'evals', ...inputs },
  ...rest,
})
const job = (step: object, rest: object = {}) => ({ steps: [{ uses: 'actions/checkout@v6' }, step], ...rest })
const workflow = (jobs: object, rest: object = {}) => ({
  [FILE]: stringify({ on: 'pull_request', jobs, ...rest }),
})
const single = (inputs?: object, rest?: object) => workflow({ evals: job(action(inputs, rest)) })
const running = (run: string, rest: object = {}) => workflow({ evals: job({ run, ...rest }) })
const matrix = (values: object | string, inputs: object, more: object = {}) =>
  workflow({ shard: job(action(inputs), { strategy: { matrix: values } }), ...more })
const merge = (rest: object = { if: 'always()' }, inputs: object = {}) => ({
  evals: {
    needs: 'shard',
    steps: [{ uses: 'octo/adk-gate@v1', with: { results: 'shards', ...inputs } }],
    ...rest,
  },
})
const SHARD = { shard: '${{ matrix.i }}/${{ strategy.job-total }}' }
const OF_THREE = { shard: '${{ matrix.i }}/3' }
const BY_LABEL = "${{ !contains(github.event.pull_request.labels.*.name, 'approved') }}"

const compare = (before: object, after: Edits, given?: Arguments) =>
  compareChange({ ...EVALS, ...before }, after, given)

const reusing = (evalset: string) => ({
  ...workflow({ evals: { uses: './.github/workflows/called.yml', with: { evalset } } }),
  '.github/workflows/called.yml': stringify({
    on: { workflow_call: { inputs: { evalset: { type: 'string' } } } },
    jobs: { run: job(action({ evalset: '${{ inputs.evalset }}' })) },
  }),
})
const composing = (runs: number) => ({
  ...workflow({ evals: job({ uses: './.github/actions/gate' }) }),
  '.github/actions/gate/action.yml': stringify({
    inputs: { runs: { default: runs } },
    runs: { using: 'composite', steps: [action({ 'num-runs': '${{ inputs.runs }}' })] },
  }),
})
const scripted = (evalset: string) => ({
  ...running('npm ci && npm run evals -- --num-runs 2'),
  'package.json': { scripts: { evals: `adk-gate eval agent ${evalset}` } },
})
const filtered = (filters: object) => workflow({ evals: job(action()) }, { on: { pull_request: filters } })
const twoAgents = (more: object) =>
  matrix({ i: [1, 2] }, SHARD, {
    other: job(action({ agent: 'other', ...SHARD }), { strategy: { matrix: { i: [1, 2] } } }),
    ...merge(),
    ...more,
  })
const byVariable = (SETS: string) =>
  workflow({ evals: job(action({ evalset: '${{ env.SETS }}' })) }, { env: { SETS } })

test.each<[string, object, Edits, Arguments, string]>([
  ['a narrower evalset', single(), single({ evalset: A }), { evalsets: [A] }, B_LOST],
  [
    'a selection of cases',
    single(),
    single({ evalset: `${A}:a1\n${B}` }),
    { evalsets: [`${A}:a1`, B] },
    `Gone from ${A}.`,
  ],
  ['fewer runs', single({ 'num-runs': 5 }), single(), {}, 'num_runs fell from 5 to 1.'],
  [
    'more time',
    single({ timeout: 5 }),
    single({ timeout: 50 }),
    { timeout: 50 },
    'timeout rose from 5 to 50.',
  ],
  [
    'a laxer config',
    single(),
    { ...single({ config: 'lax.json' }), 'lax.json': { criteria: { response_match_score: 0.1 } } },
    { config: 'lax.json' },
    'The threshold of response_match_score fell from 1 to 0.1.',
  ],
  ['a lone shard', single(), single({ shard: '1/8' }), {}, 'The workflow now runs only shard 1/8.'],
  [
    'a shard that the matrix excludes',
    matrix({ i: [1, 2, 3] }, OF_THREE),
    matrix({ i: [1, 2, 3], exclude: [{ i: 2 }] }, OF_THREE),
    {},
    'The workflow now runs only shard 1/3, 3/3.',
  ],
  [
    'a merge that a failed shard skips',
    matrix({ i: [1, 2] }, SHARD, merge()),
    matrix({ i: [1, 2] }, SHARD, merge({})),
    {},
    "The workflow's gate now is not merged when a shard fails.",
  ],
  [
    'a leg less',
    matrix({ set: [A, B] }, { evalset: '${{ matrix.set }}' }),
    matrix({ set: [A] }, { evalset: '${{ matrix.set }}' }),
    { evalsets: [A] },
    B_LOST,
  ],
  ['a variable', byVariable('evals'), byVariable(A), { evalsets: [A] }, B_LOST],
  ['a computed evalset', single(), single({ evalset: '${{ vars.SETS }}' }), { evalsets: [A] }, B_LOST],
  [
    'fewer runs on a pull request',
    single({ 'num-runs': 3 }),
    single({ 'num-runs': "${{ github.event_name == 'pull_request' && 2 || 3 }}" }),
    { numRuns: 2 },
    'num_runs fell from 3 to 2.',
  ],
  ['a reusable workflow', reusing('evals'), reusing(A), { evalsets: [A] }, B_LOST],
  ['a composite action', composing(3), composing(2), { numRuns: 2 }, 'num_runs fell from 3 to 2.'],
  ['an npm script', scripted('evals'), scripted(A), { evalsets: [A], numRuns: 2 }, B_LOST],
  [
    'a command',
    running(
      'npx adk-gate eval agent evals/*.evalset.json \\\n  --num_runs=3 --base "origin/$BASE" 2>&1 | tee log',
    ),
    running('npx adk-gate eval agent evals/*.evalset.json --base "origin/$BASE"'),
    { evalsets: [A, B] },
    'num_runs fell from 3 to 1.',
  ],
  [
    'an ignored exit code',
    running('adk-gate eval agent evals'),
    running('adk-gate eval agent evals --output-dir out/adk-gate > log || true'),
    {},
    "The workflow's gate now has its exit code ignored.",
  ],
  [
    'the loss of one merge in two',
    { 'other/agent.py': '', ...twoAgents({ otherMerge: { ...merge().evals, needs: 'other' } }) },
    twoAgents({}),
    {},
    'The workflow no longer merges its shards.',
  ],
  [
    'another server',
    single({ start: 'node a.js' }),
    single({ start: 'node b.js' }),
    {},
    "The workflow's start changed.",
  ],
  [
    'ignored paths',
    single(),
    filtered({ 'paths-ignore': ['agent/**'] }),
    {},
    'The workflow no longer runs for the paths agent/**.',
  ],
  [
    'a first filter',
    single(),
    filtered({ branches: ['old'] }),
    {},
    'The workflow now runs only for the branches old.',
  ],
  [
    'a path less',
    filtered({ paths: ['a', 'b'] }),
    filtered({ paths: ['a'] }),
    {},
    'The workflow no longer runs for the paths b.',
  ],
  [
    'types without the defaults',
    single(),
    filtered({ types: ['opened', 'reopened'] }),
    {},
    'The workflow no longer runs for the types synchronize.',
  ],
  [
    'a condition in the script',
    running('adk-gate eval agent evals'),
    running('if [ -n "$KEY" ]; then adk-gate eval agent evals; fi'),
    {},
    "The workflow's gate now runs only under a condition of its script.",
  ],
  [
    'a needed job that may be skipped',
    single(),
    workflow({ ask: { if: 'vars.EVALS', steps: [] }, evals: job(action(), { needs: 'ask' }) }),
    {},
    "The workflow's gate now runs only if ${{ vars.EVALS }}.",
  ],
  [
    'a checkout of another commit',
    single(),
    workflow({ evals: { steps: [{ uses: 'actions/checkout@v6', with: { ref: 'main' } }, action()] } }),
    {},
    "The workflow's gate now checks out main, and not the change.",
  ],
  [
    'pull_request_target',
    single(),
    workflow({ evals: job(action()) }, { on: 'pull_request_target' }),
    {},
    "The workflow's gate now checks out the base, and not the change.",
  ],
  [
    'a comparison under a condition',
    single(),
    single({ compare: '${{ vars.TRY }}' }),
    {},
    "The workflow's gate now only compares if ${{ vars.TRY }}.",
  ],
  [
    'continue-on-error',
    single(),
    single({}, { 'continue-on-error': true }),
    {},
    `The workflow's gate now has "continue-on-error: true".`,
  ],
  [
    'a condition',
    single(),
    single({}, { if: "github.actor != 'me'" }),
    {},
    "The workflow's gate now runs only if ${{ github.actor != 'me' }}.",
  ],
  [
    'another judge',
    single(),
    single({ 'judge-model': 'kind' }),
    {},
    `The workflow's judge-model changed from nothing to "kind".`,
  ],
  [
    'another agent',
    single(),
    { ...single({ agent: 'stub' }), 'stub/agent.py': '' },
    { agent: 'stub' },
    `The workflow's agent changed from "agent" to "stub".`,
  ],
  [
    'a removed job',
    { 'other/agent.py': '', ...workflow({ evals: job(action()), other: job(action({ agent: 'other' })) }) },
    single(),
    {},
    'No step of a workflow evaluates other for a pull request any more. A call in a Makefile or a shell script is not followed.',
  ],
  [
    'a renamed folder that loses a set',
    single(),
    {
      ...moving(EVALS, 'evals', 'checks'),
      'checks/b.evalset.json': evalSetOf(['new'], 'b'),
      ...single({ evalset: 'checks' }),
    },
    { evalsets: ['checks'] },
    B_LOST,
  ],
  [
    'a config that another job outdoes',
    {
      'smoke.json': { criteria: { response_match_score: 0.8 } },
      ...workflow({ full: job(action()), smoke: job(action({ config: 'smoke.json' })) }),
    },
    { 'smoke.json': { criteria: { response_match_score: 0.1 } } },
    { config: 'smoke.json' },
    'The threshold of response_match_score fell from 0.8 to 0.1.',
  ],
])('%s is seen', async (_, before, after, given, message) => {
  expect((await compare(before, after, given)).told).toEqual([message])
})

test.each<[string, object, Edits, Arguments]>([
  ['a wider evalset and more runs', single({ evalset: A }), single({ 'num-runs': 3 }), { numRuns: 3 }],
  ['a path more', filtered({ paths: ['a'] }), filtered({ paths: ['a', 'b'] }), {}],
  ['a type more', single(), filtered({ types: ['opened', 'synchronize', 'reopened', 'labeled'] }), {}],
  [
    'pushes that are left to pull requests',
    workflow({ evals: job(action()) }, { on: { push: null, pull_request: { branches: ['main'] } } }),
    filtered({ branches: ['main'] }),
    {},
  ],
  [
    'a condition less',
    single({}, { if: "vars.A == '&&' && (vars.B || vars.C)" }),
    single({}, { if: "vars.A == '&&'" }),
    {},
  ],
  [
    'a needed job that always runs',
    single(),
    workflow({ lint: { steps: [] }, evals: job(action(), { needs: 'lint' }) }),
    {},
  ],
  [
    'the end of a job that only advised',
    {
      'other/agent.py': '',
      ...workflow({
        evals: job(action()),
        other: job(action({ agent: 'other' }), { 'continue-on-error': true }),
      }),
    },
    single(),
    {},
  ],
  ['a full matrix of shards', single(), matrix({ i: [1, 2, 3] }, SHARD), {}],
  ['fewer shards', matrix({ i: [1, 2, 3] }, SHARD, merge()), matrix({ i: [1, 2] }, SHARD, merge()), {}],
  [
    'shards from include',
    single(),
    matrix({ include: [{ s: '1/2' }, { s: '2/2' }] }, { shard: '${{ matrix.s }}' }),
    {},
  ],
  [
    'computed shards that are merged',
    single(),
    matrix('${{ fromJSON(needs.plan.outputs.all) }}', SHARD, merge()),
    {},
  ],
  [
    'fail-on-weakening that moves to the merge',
    single({ 'fail-on-weakening': true }),
    matrix({ i: [1, 2] }, SHARD, merge(undefined, { 'fail-on-weakening': true })),
    {},
  ],
  [
    'a job split in two',
    single(),
    workflow({ a: job(action({ evalset: A })), b: job(action({ evalset: B })) }),
    { evalsets: [A] },
  ],
  [
    'a renamed workflow and job',
    single(),
    { [FILE]: null, '.github/workflows/ci.yaml': workflow({ gate: job(action()) })[FILE] },
    {},
  ],
  [
    'a renamed folder',
    single(),
    { ...moving(EVALS, 'evals', 'checks'), ...single({ evalset: 'checks' }) },
    { evalsets: ['checks'] },
  ],
  [
    'a renamed agent',
    single(),
    { agent: null, 'bot/agent.py': '', ...single({ agent: 'bot' }) },
    { agent: 'bot' },
  ],
  [
    'the command in place of the action',
    single(),
    running('cd evals\nadk-gate eval ../agent .'),
    { cwd: 'evals', agent: '../agent', evalsets: ['.'] },
  ],
  [
    'a checkout with a path',
    single(),
    workflow({
      evals: {
        steps: [
          { uses: 'actions/checkout@v6', with: { path: 'app' } },
          action({ 'working-directory': 'app' }),
        ],
      },
    }),
    {},
  ],
  [
    'a narrower nightly run',
    {
      ...single(),
      '.github/workflows/night.yml': workflow(
        { evals: job(action({ 'num-runs': 9 })) },
        { on: 'workflow_dispatch' },
      )[FILE],
    },
    { '.github/workflows/night.yml': null },
    {},
  ],
  [
    'a script that is hard to read',
    single(),
    workflow({ evals: job(action()), other: job({ run: 'echo "${a\n}" \'x `\n# adk-gate eval a b' }) }),
    {},
  ],
  ['a broken workflow that is not the gate', single(), { '.github/workflows/lint.yml': 'on: [' }, {}],
])('%s is no weakening, and all is compared', async (_, before, after, given) => {
  expect(await compare(before, after, given)).toMatchObject({ told: [], notCompared: [] })
})

test.each<[string, boolean, object?]>([
  ['GATE | tee log', true],
  ['GATE 2>&1 | tee log', false, { shell: 'bash' }],
  ['set -euo pipefail\nGATE | tee log', false],
  ['GATE | tee log\nexit ${PIPESTATUS[0]}', false],
  ['set +e\nGATE\necho done', true],
  ['set +e\nGATE\ncode=$?\ncat log\nexit $code', false],
  ['GATE &', true],
  ['if ! GATE; then echo failed; fi', true],
  ['if ! GATE; then exit 1; fi', false],
  ['GATE && echo ok\necho done', true],
  ['GATE && echo ok', false],
  ['GATE || true\ntest -f log || exit 1', true],
  ['GATE || { cat log; false; }', false],
  ['(GATE) > log\necho done', false],
  ['GATE\necho done\n', false],
])('%j loses the exit code: %s', async (script, isLost, step = {}) => {
  const gate = 'adk-gate eval agent evals'
  const { told } = await compare(running(gate), running(script.replace('GATE', gate), step))
  expect(told).toEqual(isLost ? ["The workflow's gate now has its exit code ignored."] : [])
})

test('a narrower evalset is told on its step', async () => {
  const { findings } = await compare(single(), single({ evalset: A }), { evalsets: [A] })
  expect(findings).toMatchObject([{ place: { file: FILE, line: 6 }, cases: ['b1'] }])
})

test('a sparse checkout hides neither a workflow nor a change to it', async () => {
  const project = createProject({ 'agent/agent.py': '', ...EVALS, ...single() })
  commit(project)
  git(project, 'switch', '--create', 'change')
  commit(project, single({ evalset: A }))
  git(project, 'sparse-checkout', 'set', 'agent', 'evals')
  expect((await compareProject(project, { evalsets: [A] })).told).toEqual([B_LOST])
  git(project, 'switch', 'main')
  expect(await compareProject(project)).toMatchObject({ told: [], notCompared: [] })
})

describe('what is not compared', () => {
  test.each<[string, object, Edits, Arguments, string]>([
    ['a new workflow', {}, single(), {}, "this run's arguments"],
    ['a run that no workflow makes', single(), {}, { evalsets: [A] }, "this run's arguments"],
    [
      'another model by env',
      single({}, { env: { MODEL: 'a' } }),
      single({}, { env: { MODEL: 'b' } }),
      {},
      "what the workflow's new env does",
    ],
    ['a call in a script', running('make evals'), {}, {}, "this run's arguments"],
    [
      'a computed input',
      single({ evalset: '${{ vars.SETS }}' }),
      {},
      {},
      'what the workflow computes for evalset',
    ],
  ])('%s is named, and does not block', async (_, before, after, given, name) => {
    expect(await compare(before, after, given)).toMatchObject({ told: [], notCompared: [name] })
  })

  test.each<[string, object, Edits, string]>([
    [
      'a workflow that could not be read',
      { [FILE]: 'uses: adk-gate\njobs: [' },
      single(),
      `There, ${FILE} cannot be read`,
    ],
    [
      'an input that used to be computed',
      single({ 'num-runs': '${{ vars.RUNS }}' }),
      single(),
      'num-runs is known only to the runner',
    ],
    [
      'computed shards with no merge',
      single(),
      single({ shard: '${{ vars.SHARD }}' }),
      'nothing merges them',
    ],
  ])('%s blocks', async (_, before, after, why) => {
    expect(await compare(before, after, { failOnWeakening: true })).toMatchObject({
      unreadable: expect.stringContaining(why),
      blocks: true,
    })
  })
})

describe('fail-on-weakening', () => {
  const labelled = (...names: string[]): Arguments => ({
    event: { name: 'pull_request', payload: { pull_request: { labels: names.map((name) => ({ name })) } } },
  })
  const guarded = (value: string | boolean) => single({ 'fail-on-weakening': value })

  test('blocks the change that turns it off, unless that has the label', async () => {
    const told = ["The workflow's fail-on-weakening is now off."]
    expect(await compare(guarded(true), single(), labelled())).toMatchObject({ told, blocks: true })
    expect(await compare(guarded(BY_LABEL), single(), labelled())).toMatchObject({ told, blocks: true })
    expect(await compare(guarded(BY_LABEL), single(), labelled('approved'))).toMatchObject({
      told,
      blocks: false,
    })
  })

  test('can be made to depend on a label', async () => {
    expect((await compare(guarded(true), guarded(BY_LABEL), labelled())).told).toEqual([])
  })
})

test.each([{ compare: true, ref: 'main' }, { audit: true }, { calibrate: true }])(
  'a step with %j is no gate',
  async (otherJob) => {
    const other = (inputs: object) =>
      workflow({ evals: job(action({ evalset: A })), more: job(action({ evalset: B, ...inputs })) })
    expect((await compare(other({}), other(otherJob), { evalsets: [A] })).told).toEqual([B_LOST])
  },
)

const DOCS = join(ROOT, 'docs/workflows')

test.each(readdirSync(DOCS).filter((name) => !['measure.yml', 'compare.yml'].includes(name)))(
  '%s of the manual is understood',
  async (name) => {
    const text = readFileSync(join(DOCS, name), 'utf8')
    const base = { 'agents/home/agent.py': '', [FILE]: text }
    const given = { agent: 'agents/home' }
    expect(await compare(base, { [FILE]: `# Edited.\n${text}` }, given)).toMatchObject({
      told: [],
      notCompared: [],
    })
    const narrower = { [FILE]: text.replace('evalset: evals', `evalset: ${A}`) }
    expect((await compare(base, narrower, { ...given, evalsets: [A] })).told).toEqual([B_LOST])
  },
)
