// Each program prints what it finds, once as tsc or tsx runs it and once as a case. The two must agree.
import { join } from 'node:path'
import { beforeAll, expect, test } from '@jest/globals'
import { ROOT } from '../../../scripts/root.ts'
import { execute } from '../../support/execute.ts'
import { type CommandRun, createProject, type ProjectFiles } from '../../support/project.ts'
import { crashOf, evalsOf, transcriptOf } from '../../support/puppet.ts'

const config = (compilerOptions: object, rest: object = {}) => ({
  compilerOptions: { module: 'nodenext', rootDir: '.', outDir: 'out', ...compilerOptions },
  ...rest,
})

const FIELDS = `class Filled { constructor(data: object) { Object.assign(this, data) } }
class Settings extends Filled { tone?: string }
console.log(new Settings({ tone: 'playful' }).tone)
`

const ELEMENTS = `const React = { createElement: (...all: unknown[]) => ['React', ...all], Fragment: 'fragment' }
const h = (...all: unknown[]) => ['h', ...all]
console.log(JSON.stringify(<><b id="1">bold</b></>))
`

const UNUSED = {
  'main.ts':
    "import { unused } from './noisy.js'\nimport { type Kind } from './typed.js'\nconsole.log('main')",
  'noisy.ts': "console.log('noisy')\nexport const unused = 1",
  'typed.ts': "console.log('typed')\nexport type Kind = 1",
}

const ORDER = {
  'main.ts': "console.log('main')\nimport './other.js'",
  'other.ts': "console.log('other')",
}

const BY_TSC: Record<string, ProjectFiles> = {
  'fields before ES2022': { 'main.ts': FIELDS, 'tsconfig.json': config({ target: 'es2020' }) },
  'fields from ES2022 on': { 'main.ts': FIELDS, 'tsconfig.json': config({ target: 'es2022' }) },
  'fields as a chain of tsconfigs says': {
    'main.ts': FIELDS,
    'tsconfig.json': config({ target: 'es2022' }, { extends: './middle' }),
    'middle.json': '{ "extends": ["company/base.json"], /* with a comment */ }',
    'node_modules/company/base.json': { compilerOptions: { useDefineForClassFields: false } },
  },
  'fields in a referenced project': {
    'main.ts': "import './old/fields.js'\nimport './new/fields.js'",
    'old/fields.ts': FIELDS,
    'new/fields.ts': FIELDS,
    'tsconfig.json': { files: [], references: [{ path: './tsconfig.new.json' }, { path: './old' }] },
    'tsconfig.new.json': config(
      { target: 'es2022' },
      { include: ['main.ts', 'new'], references: [{ path: './old' }] },
    ),
    'old/tsconfig.json': config({ target: 'es2020', composite: true, outDir: '../out/old' }),
  },
  'fields in a file that is only imported': {
    'main.ts': "import './fields.js'",
    'fields.ts': FIELDS,
    'tsconfig.json': { files: [], references: [{ path: './tsconfig.app.json' }] },
    'tsconfig.app.json': config({ target: 'es2020' }, { files: ['main.ts'] }),
  },
  'experimental decorators and their metadata': {
    'main.ts': `Object.assign(Reflect, { metadata: (key: string, type: any) => () => console.log(key, type) })
const log = (what: string): any => (_: unknown, name: unknown, third: unknown) => console.log(what, name, typeof third)
@log('class') class Order {
  @log('field') total!: number
  @log('method') pay(@log('parameter') card: string): boolean { return true }
}`,
    'tsconfig.json': config({ experimentalDecorators: true, emitDecoratorMetadata: true }),
  },
  'standard decorators, and using': {
    'main.ts': `const doubled = (_: unknown, { kind }: any) => (console.log(kind), (value: number) => value * 2)
class Order { @doubled total = 2; accessor paid = false }
{
  using held = { [Symbol.dispose]: () => console.log('let go') }
  console.log(new Order().total, new Order().paid)
}`,
    'tsconfig.json': config({ target: 'es2022' }),
  },
  'a source beside its old build': {
    'main.ts': "import './a.js'\nimport './b.mjs'\nimport './c.js'",
    ...Object.fromEntries(
      ['a.ts', 'a.js', 'b.mts', 'b.mjs', 'c.tsx', 'c.js'].map((file) => [file, `console.log('${file}')`]),
    ),
    'tsconfig.json': config({ jsx: 'react' }),
  },
  'JSX with a factory': {
    'main.ts': "import './page.js'",
    'page.tsx': ELEMENTS,
    'tsconfig.json': config({ jsx: 'react', jsxFactory: 'h', jsxFragmentFactory: 'null' }),
  },
  'JSX with a runtime': {
    'main.ts': "import './page.js'",
    'page.tsx': ELEMENTS,
    'node_modules/prose/package.json': { exports: { './jsx-runtime': './runtime.mjs' } },
    'node_modules/prose/runtime.mjs': "export const jsx = (...all) => ['jsx', ...all], Fragment = 'whole'",
    'tsconfig.json': config({ jsx: 'react-jsx', jsxImportSource: 'prose' }),
  },
  'unused imports': { ...UNUSED, 'tsconfig.json': config({}) },
  'verbatim imports': { ...UNUSED, 'tsconfig.json': config({ verbatimModuleSyntax: true }) },
  'the order of imports in a module': { ...ORDER, 'tsconfig.json': config({}) },
  'the order of imports in CommonJS': { ...ORDER, 'package.json': {}, 'tsconfig.json': config({}) },
  'a path that leads only to declarations': {
    'main.ts': "import { word } from 'untyped'\nconsole.log(word)",
    'untyped.d.ts': 'export declare const word: string',
    'node_modules/untyped/index.js': "exports.word = 'installed'",
    'tsconfig.json': config({ paths: { untyped: ['./untyped.d.ts'] } }),
  },
  'import and export with an equals sign': {
    'main.ts':
      "import greet = require('./greet')\nimport path = require('path')\nconsole.log(greet(), path.sep)",
    'greet.ts': "export = () => 'hello'",
    'package.json': {},
    'tsconfig.json': config({}),
  },
  "a module's own require, exports and __dirname": {
    'main.ts': `#!/usr/bin/env node
import { createRequire } from 'node:module'
import * as all from './all.js'
const require = createRequire(import.meta.url), __dirname = 'here', module = 'mine'
export let count = 1
const add = (exports: number) => (count += exports)
all.bump()
console.log(require('node:path').sep, __dirname, module, add(2), all.bumps, all.inner.bumps, { count })`,
    'all.ts': "export * from './bumps.js'\nexport * as inner from './bumps.js'",
    'bumps.ts': 'export let bumps = await Promise.resolve(1)\nexport function bump() { bumps++ }',
    'tsconfig.json': config({}),
  },
}

const BY_TSX: Record<string, ProjectFiles> = {
  'fields with no tsconfig': { 'main.ts': FIELDS },
  'JSX that is preserved': {
    'main.ts': "import './page'",
    'page.jsx': ELEMENTS.replaceAll(': unknown[]', ''),
    'tsconfig.json': config({ jsx: 'preserve' }),
  },
  'paths, baseUrl and the imports of package.json': {
    'main.ts': "import '@/a.js'\nimport 'b'\nimport '#c'\nimport './src/d'",
    ...Object.fromEntries(
      ['src/lib/a.ts', 'src/b/index.ts', 'src/c.ts', 'src/d.ts', 'src/d.js'].map((file) => [
        file,
        `console.log('${file}')`,
      ]),
    ),
    'package.json': { type: 'module', imports: { '#c': './src/c.js' } },
    'tsconfig.json': { extends: './configs/base.json' },
    'configs/base.json': { compilerOptions: { baseUrl: '../src', paths: { '@/*': ['gone/*', 'lib/*'] } } },
  },
  'the order of imports that are left to a bundler': {
    ...ORDER,
    'package.json': {},
    'tsconfig.json': config({ module: 'esnext' }),
  },
  'JavaScript, which no tsconfig changes': {
    'main.ts': "import './plain.js'\nimport './sloppy.cjs'",
    'plain.js': `import { unused } from './noisy.js'\n${FIELDS.replace(': object', '').replace('?: string', '')}`,
    'noisy.js': "console.log('noisy')\nexport const unused = 1",
    'sloppy.cjs': 'console.log(this === exports, (function () { return typeof this })())',
    'tsconfig.json': config({ target: 'es2020', strict: true }),
  },
  'a project that refers to one that is not installed': {
    'main.ts': FIELDS,
    'tsconfig.json': config({ target: 'es2020' }, { references: [{ path: './web' }] }),
    'web/tsconfig.json': { extends: 'not-installed/tsconfig.json' },
  },
}

const PROGRAMS = { ...BY_TSC, ...BY_TSX }

const project = createProject(
  {
    'package.json': { type: 'module' },
    'bot.tsx': "export const chat = ({ text }) => import(`./${text}/main.ts`).then(() => 'ok')",
    ...evalsOf(Object.keys(PROGRAMS)),
    ...Object.fromEntries(
      Object.entries(PROGRAMS).flatMap(([folder, files]) =>
        Object.entries(files).map(([file, content]) => [`${folder}/${file}`, content]),
      ),
    ),
  },
  { nodeModules: false },
)

let run: CommandRun
beforeAll(async () => {
  run = await project.run(['eval', 'bot.tsx:chat', 'evals'])
})

async function node(folder: string, ...args: string[]): Promise<string> {
  const { exit, stdout, output } = await execute(process.execPath, args, { cwd: project.path(folder) })
  if (exit !== 0) throw new Error(output)
  return stdout
}

function expectToPrint(name: string, printed: string): void {
  expect(printed).not.toBe('')
  expect(crashOf(run, name)).toBeUndefined()
  expect(transcriptOf(run, name).printed).toBe(printed)
}

test.each(Object.keys(BY_TSC))('as built by tsc: %s', async (name) => {
  await node(name, join(ROOT, 'node_modules/typescript/bin/tsc'), '--build', '--noCheck')
  expectToPrint(name, await node(name, 'out/main.js'))
})

test.each(Object.keys(BY_TSX))('as run by tsx: %s', async (name) => {
  expectToPrint(name, await node(name, '--import', import.meta.resolve('tsx'), 'main.ts'))
})
