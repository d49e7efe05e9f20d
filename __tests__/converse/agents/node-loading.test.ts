import { mkdirSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { ROOT } from '../../../scripts/root.ts'
import { createProject, type ProjectFiles } from '../../support/project.ts'
import {
  callOf,
  caseOf,
  complaintsOf,
  evalsOf,
  nodePuppet,
  perform,
  transcriptOf,
  turnOf,
} from '../../support/puppet.ts'

const installed = (files: ProjectFiles) => createProject(files, { nodeModules: 'as installed' })

const answering = (answers: Record<string, string>): ProjectFiles =>
  evalsOf(Object.entries(answers).map(([id, answer]) => caseOf(id, { conversation: [turnOf(id, answer)] })))

test('an ES module project in TypeScript loads with no build step, from a path with spaces and accents', async () => {
  const acts = `import { readFileSync } from 'node:fs'
import { Colour, Lamp } from '@/lamp'
import type { Missing } from 'types-only'
import rooms from './rooms.json' with { type: 'json' }
import { ping } from './ping.js'
import legacy from './legacy.cjs'
import { late } from './late.mjs'

export const enums = () => Colour[new Lamp(Colour.Red).colour]
export const json = () => rooms.first
export const circular = () => ping(3)
export const commonJs = () => legacy.word
export const topLevelAwait = () => late
export const dynamic = async () => (await import('./rooms.json')).default.first
export const besideItself = () => readFileSync(new URL('./prompt.txt', import.meta.url), 'utf8')
export const variables = () => process.env.GREETING
`
  const agent = 'mes agents/café'
  const project = installed({
    ...nodePuppet(acts, agent),
    'package.json': { type: 'module' },
    'tsconfig.json': { compilerOptions: { paths: { '@/*': ['./lib/*'] } } },
    'lib/lamp.ts': 'export enum Colour { Red }\nexport class Lamp { constructor(public colour: Colour) {} }',
    [`${agent}/rooms.json`]: { first: 'kitchen' },
    [`${agent}/ping.ts`]: `import { pong } from './pong'\nexport const ping = (n) => (n ? pong(n - 1) : 'ping')`,
    [`${agent}/pong.ts`]: `import { ping } from './ping'\nexport const pong = (n) => (n ? ping(n - 1) : 'pong')`,
    [`${agent}/legacy.cjs`]: `module.exports = { word: 'old' }`,
    [`${agent}/late.mjs`]: `export const late = await new Promise((done) => setTimeout(done, 1, 'late'))`,
    [`${agent}/prompt.txt`]: 'brief',
    [`${agent}/.env`]: 'GREETING=hello',
    ...answering({
      enums: 'Red',
      json: 'kitchen',
      circular: 'pong',
      commonJs: 'old',
      topLevelAwait: 'late',
      dynamic: 'kitchen',
      besideItself: 'brief',
      variables: 'hello',
    }),
  })
  expect(complaintsOf(await perform(project, { agent }))).toBe('')
})

test('a CommonJS project loads, with fresh modules and a seeded session in each case', async () => {
  const agent = `const { FunctionTool, LlmAgent, LongRunningFunctionTool } = require('@google/adk')
const shelf = require('./shelf')

const tools = [
  new FunctionTool({ name: 'act', description: 'Acts.', execute: () => ({ result: shelf.push(1) === 1 ? 'ok' : 'used' }) }),
  new LongRunningFunctionTool({ name: 'ask_manager', description: 'Asks.', execute: () => undefined }),
]
module.exports.rootAgent = new LlmAgent({ name: 'clerk', model: 'gemini-3.5-flash', instruction: 'In {city?}.', tools })
`
  const events = [{ author: 'user', content: { role: 'user', parts: [{ text: 'My order is A17.' }] } }]
  const session_input = { app_name: 'clerk', user_id: 'user', state: { city: 'Oslo' }, events }
  const waits = caseOf('waits', {
    conversation: [
      turnOf('waits', '', { intermediate_data: { tool_uses: [{ name: 'ask_manager', args: {} }] } }),
    ],
    gate: { skip: [{ metric: 'response_match_score', reason: 'It ends with a call.' }] },
  })
  const criteria = {
    response_match_score: 1,
    tool_trajectory_avg_score: { threshold: 1, match_type: 'IN_ORDER' },
  }
  const project = installed({
    'package.json': { type: 'commonjs' },
    'agent/agent.js': agent,
    'agent/shelf.js': 'module.exports = []',
    ...evalsOf(['first', caseOf('second', { session_input }), waits], { criteria }),
  })
  const run = await perform(project, { script: { waits: [callOf('ask_manager')] } })
  expect(complaintsOf(run)).toBe('')
  const seeded = run.requests.map(({ body }) => JSON.stringify(body)).filter((body) => body.includes('A17'))
  expect(seeded).toEqual([expect.stringContaining('In Oslo.'), expect.stringContaining('In Oslo.')])
})

const SHARES_WITH_ADK = `import { FunctionTool } from '@google/adk'
import { GoogleGenAI } from '@google/genai'
import { z } from 'zod'
export const parts = [FunctionTool, GoogleGenAI, z.ZodObject]`

test.each([
  ['commonjs', 'mts'],
  ['module', 'cts'],
])("in a project of type %s, a .%s file too has ADK's own zod and genai", async (type, ending) => {
  const acts = `import { FunctionTool, Gemini } from '@google/adk'
import { GoogleGenAI } from '@google/genai'
import { z } from 'zod'
import { parts } from './other.${ending}'
export const same = () => String([FunctionTool, GoogleGenAI, z.ZodObject].map((part, at) => part === parts[at]))
export const genai = () => String(new Gemini({ apiKey: 'none' }).apiClient instanceof GoogleGenAI)
export const zod = async () => String(z.ZodObject === (${type === 'module' ? "await import('plain/import.mjs')" : "require('plain')"}).z.ZodObject)`
  const project = installed({
    ...nodePuppet(acts),
    'package.json': { type },
    [`agent/other.${ending}`]: SHARES_WITH_ADK,
    'node_modules/plain/index.js': "exports.z = require('zod').z",
    'node_modules/plain/import.mjs': "export { z } from 'zod'",
    ...answering({ same: 'true,true,true', genai: 'true', zod: 'true' }),
  })
  // This repository has a later genai than its ADK has.
  mkdirSync(project.path('node_modules/@google'))
  symlinkSync(
    join(ROOT, 'node_modules/@google/adk/node_modules/@google/genai'),
    project.path('node_modules/@google/genai'),
    'junction',
  )
  expect(complaintsOf(await perform(project))).toBe('')
})

test('a CommonJS project loads on a Node that cannot require an ES module', async () => {
  const project = installed({
    ...nodePuppet("export const zod = () => typeof require('zod').z.object"),
    ...answering({ zod: 'function' }),
  })
  const env = { NODE_OPTIONS: '--no-experimental-require-module' }
  expect(complaintsOf(await perform(project, { env }))).toBe('')
})

test('CommonJS imports a package that is only an ES module, even one that waits', async () => {
  const project = createProject({
    ...nodePuppet("import word from 'modern'\nexport const modern = () => word"),
    'node_modules/modern/package.json': { exports: { import: './index.mjs' } },
    'node_modules/modern/index.mjs': "export default await Promise.resolve('loaded')",
    ...answering({ modern: 'loaded' }),
  })
  expect(complaintsOf(await perform(project))).toBe('')
})

test.each([
  ['out/bot.js', 'built'],
  ['bot.mjs', 'source'],
])('with no rootDir, %s runs the %s files', async (entry, answer) => {
  const project = createProject({
    'tsconfig.json': { compilerOptions: { outDir: 'out' }, include: ['src/**/*.ts'] },
    'bot.mjs': "export { chat } from './out/bot.js'",
    'src/bot.ts': "export { chat } from './chat.js'",
    'src/chat.ts': "export const chat = () => 'source'",
    'out/bot.js': "module.exports = require('./chat.js')",
    'out/chat.js': "exports.chat = () => 'built'",
    ...answering({ which: answer }),
  })
  expect(complaintsOf(await perform(project, { agent: `${entry}:chat` }))).toBe('')
})

test('with process isolation, cases do not even share globals', async () => {
  const acts =
    'export const first = () => console.log((globalThis.n = (globalThis.n ?? 0) + 1))\nexport const second = first'
  const project = createProject({ ...nodePuppet(acts), ...evalsOf(['first', 'second']) })
  const run = await perform(project, { flags: ['--isolation', 'process'] })
  expect(['first', 'second'].map((id) => transcriptOf(run, id).printed)).toEqual(['1\n', '1\n'])
})

test.each([
  ['a syntax error', 'const a = 1\n\nconst b: = 2\n', 3, /SyntaxError/],
  [
    'a name that is declared twice',
    'type A = 1\n\n\nlet a = 1\nlet a = 2\n',
    5,
    /SyntaxError.*already been declared/,
  ],
  [
    'an error below code that compiles to more or fewer lines',
    "interface A {\n  a: 1\n}\nenum B { b, c, d }\n\nconst c = [1,\n  JSON.parse('{')]\n",
    7,
    /SyntaxError.*JSON/,
  ],
  [
    'a missing package',
    "const a = 1\nimport pad from 'not-installed'\npad(a)\n",
    2,
    /not-installed.*Install/s,
  ],
])('%s stops the run, with its line', async (_what, acts, line, message) => {
  const run = await perform(installed({ ...nodePuppet(acts), ...evalsOf(['hello']) }))
  expect(run.exit).toBe(2)
  expect(run.results?.problems).toMatchObject([
    { message: expect.stringMatching(message), place: { file: 'agent/acts.ts', line } },
  ])
})

test('a project without @google/adk is told to install it', async () => {
  const run = await perform(
    createProject({ ...nodePuppet(''), ...evalsOf(['hello']) }, { nodeModules: false }),
  )
  expect(run.exit).toBe(2)
  expect(run.results?.problems[0]?.message).toMatch(/@google\/adk is not installed.*npm install/)
})

test('a tsconfig whose base is not installed is named', async () => {
  const files = {
    ...nodePuppet(''),
    'tsconfig.json': { extends: 'company/base.json' },
    ...evalsOf(['hello']),
  }
  const run = await perform(createProject(files))
  expect(run.exit).toBe(2)
  expect(run.results?.problems[0]?.message).toMatch(
    /tsconfig.json cannot be read.*company.base.json.*Install/,
  )
})
