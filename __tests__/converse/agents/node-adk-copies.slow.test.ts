// However the agent comes by its ADK, its calls go through the host, or it is refused.
import { mkdirSync, symlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from '@jest/globals'
import { buildSync } from 'esbuild'
import { ROOT } from '../../../scripts/root.ts'
import { createProject, type Project, type ProjectFiles } from '../../support/project.ts'
import { caseOf, complaintsOf, crashOf, evalsOf, nodePuppet, perform, turnOf } from '../../support/puppet.ts'

const OLDEST = join(ROOT, 'node_modules/adk-oldest')

const BODY = `const act = new FunctionTool({ name: 'act', description: 'Acts.', execute: () => ({ result: 'real' }) })
const rootAgent = new LlmAgent({ name: 'bot', model: 'gemini-3.5-flash', tools: [act] })`
const AS_MODULE = `import { FunctionTool, LlmAgent } from '@google/adk'\n${BODY}\nexport { rootAgent }`
const AS_COMMON_JS = `const { FunctionTool, LlmAgent } = require('@google/adk')\n${BODY}\nexports.rootAgent = rootAgent`

const mocks = { tools: [{ name: 'act', response: { result: 'pretended' } }] }
const EVALS = evalsOf([
  caseOf('mocked', { conversation: [turnOf('go', 'pretended')], gate: { mocks } }),
  caseOf('limited', { gate: { max_model_calls: 1 } }),
])

const reExporting = (files: ProjectFiles): Project =>
  createProject(
    { 'agent/agent.ts': "export { rootAgent } from 'agents'", ...files, ...EVALS },
    { nodeModules: false },
  )

function link(project: Project, path: string, target: string): void {
  mkdirSync(dirname(project.path(path)), { recursive: true })
  symlinkSync(target, project.path(path), 'junction')
}

async function expectSeams(project: Project): Promise<void> {
  const run = await perform(project)
  expect(run.results?.cases.map(({ status }) => status)).toEqual(['PASSED', 'FAILED'])
  expect(crashOf(run, 'limited')?.message).toMatch(/model calls/)
  expect(run.requests).toHaveLength(3)
}

test.each([
  ['index.ts', AS_MODULE],
  ['index.cjs', AS_COMMON_JS],
])('a workspace package that alone can see ADK gives its agent from %s', async (file, source) => {
  const project = reExporting({ 'agents/package.json': { exports: `./${file}` }, [`agents/${file}`]: source })
  link(project, 'agents/node_modules/@google/adk', OLDEST)
  link(project, 'agent/node_modules/agents', project.path('agents'))
  await expectSeams(project)
})

test.each([
  ['index.mjs', AS_MODULE],
  ['index.cjs', AS_COMMON_JS],
])("an installed package's own dependency gives the agent from %s", async (file, source) => {
  const inner = 'node_modules/agents/node_modules/inner'
  const project = reExporting({
    'node_modules/agents/package.json': {
      name: 'agents',
      exports: './index.mjs',
      dependencies: { inner: '1' },
    },
    'node_modules/agents/index.mjs': "export { rootAgent } from 'inner'",
    [`${inner}/package.json`]: { name: 'inner', exports: `./${file}`, dependencies: { '@google/adk': '*' } },
    [`${inner}/${file}`]: source,
  })
  link(project, `${inner}/node_modules/@google/adk`, OLDEST)
  await expectSeams(project)
})

test.each(['as installed', 'oldest ADK'] as const)(
  'a CommonJS agent has a sub-agent from a package that is only an ES module: %s',
  async (nodeModules) => {
    const files = {
      'agent/agent.ts': `import { SequentialAgent } from '@google/adk'
import { create } from 'agents'
export const rootAgent = new SequentialAgent({ name: 'outer', subAgents: [create()] })`,
      'node_modules/agents/package.json': {
        name: 'agents',
        exports: './index.mjs',
        peerDependencies: { '@google/adk': '*' },
      },
      'node_modules/agents/index.mjs': `import { FunctionTool, LlmAgent } from '@google/adk'
export function create() {
${BODY}
return rootAgent
}`,
    }
    await expectSeams(createProject({ ...files, ...EVALS }, { nodeModules }))
  },
)

test('a sub-agent with ADK bundled into it is refused before any case runs', async () => {
  const project = createProject({
    'agent/agent.ts': `import { SequentialAgent } from '@google/adk'
import { rootAgent as inner } from 'agents'
export const rootAgent = new SequentialAgent({ name: 'outer', subAgents: [inner] })`,
    ...EVALS,
  })
  buildSync({
    stdin: { contents: AS_MODULE, resolveDir: ROOT },
    alias: { '@google/adk': join(OLDEST, 'dist/cjs/index.js') },
    outfile: project.path('node_modules/agents/index.js'),
    bundle: true,
    platform: 'node',
    logLevel: 'error',
  })
  const run = await perform(project)
  expect(run).toMatchObject({ exit: 2, requests: [] })
  expect(run.results?.problems[0]?.message).toMatch(/"bot" is built on a copy of @google\/adk.*bundle/)
})

const TOO_OLD = {
  'node_modules/@google/adk/package.json': { name: '@google/adk', version: '0.2.4', main: 'index.js' },
  'node_modules/@google/adk/index.js': 'throw new Error("It was loaded.")',
}

test.each([
  ['agent.ts', AS_MODULE],
  ['agent.cjs', AS_COMMON_JS],
])('an ADK that is too old for %s is refused by name', async (file, source) => {
  const project = createProject({ [`agent/${file}`]: source, ...TOO_OLD, ...EVALS }, { nodeModules: false })
  const run = await perform(project)
  expect(run.exit).toBe(2)
  expect(run.results?.problems.map(({ message }) => message)).toEqual([
    `@google/adk 0.2.4 is installed in ${project.path('node_modules/@google/adk')}, and the oldest supported version is 0.2.5. Run \`npm install @google/adk@latest\` in the project that depends on it.`,
  ])
})

test('a plain function that does not import that ADK still runs', async () => {
  const files = { 'bot.ts': "export const chat = () => 'ok'", ...TOO_OLD, ...evalsOf(['go']) }
  const run = await perform(createProject(files, { nodeModules: false }), { agent: 'bot.ts:chat' })
  expect(complaintsOf(run)).toBe('')
})

test('on the oldest ADK, a tool that throws crashes its run', async () => {
  const files = {
    ...nodePuppet("export const go = () => { throw new Error('db down') }"),
    ...evalsOf(['go']),
  }
  const run = await perform(createProject(files, { nodeModules: 'oldest ADK' }))
  expect(crashOf(run, 'go')?.message).toMatch(/The tool act threw: .*db down/)
})
