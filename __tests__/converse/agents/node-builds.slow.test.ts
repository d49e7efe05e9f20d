// Each program prints what it finds, once as tsc or tsx runs it and once as a case. The two must agree.
import { mkdirSync, symlinkSync } from 'node:fs'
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

const MODULES = { 'tsconfig.json': config({}, { include: ['*.ts'] }) }
const COMMON_JS = { ...MODULES, 'package.json': {} }

const under = (folder: string, files: ProjectFiles): ProjectFiles =>
  Object.fromEntries(Object.entries(files).map(([file, content]) => [`${folder}/${file}`, content]))

/** `lib` in node_modules is a link to this. */
const WORKSPACE = 'packages/lib'

const DUAL = {
  'package.json': { exports: { import: './index.mjs', require: './index.cjs' } },
  'index.mjs': "export const state = { build: 'import' }",
  'index.cjs': "exports.state = { build: 'require' }",
}

const COMPILED = "Object.defineProperty(exports, '__esModule', { value: true })\nexports.word = 'named'"
const CHANGING = "import { word, change } from 'lib'\nchange()\nconsole.log(word)"

const BY_BOTH: Record<string, ProjectFiles> = {
  'functions in a circle through an index': {
    'main.ts': "import { early } from './index.js'\nconsole.log(early)",
    'index.ts':
      "export * from 'node:path'\nexport * from './early.js'\nexport * from './star.js'\nexport { default as named } from './named.js'",
    'early.ts':
      "import { basename, star, named } from './index.js'\nconsole.log('early')\nexport const early = [basename('a/b'), star(), named()]",
    'star.ts':
      "import { extname } from 'node:path'\nimport named from './named.js'\nconsole.log('star')\nexport function star() { return extname('a.b') + named() }",
    'named.ts': "console.log('named')\nexport default function () { return 'named' }",
    ...MODULES,
  },
  'imports that are exported again, in every way': {
    'main.ts': "import * as all from './again.js'\nconsole.log(JSON.stringify(all))",
    'again.ts': `import first, { second } from './values.js'
import * as whole from './values.js'
import other, * as both from './values.js'
import lib from 'lib'
export { first, first as 'with space', second, whole, other, both, lib }
export { default as third } from './values.js'
export * as fourth from './values.js'
export * from 'lib'
using held = null
export const fifth = first
export default second`,
    'values.ts': "export default 'first'\nexport const second = 'second'",
    'node_modules/lib/index.js': "exports.word = 'installed'",
    'tsconfig.json': config({ target: 'es2022' }),
  },
  'the names of a namespace': {
    'main.ts': `import * as all from './all.js'
console.log(Object.entries(all), 'z' in all, 'y' in all, all === (await import('./all.js')))`,
    'all.ts': "export const z = 1, a = 2\nexport * from './more.js'\nexport function m() {}",
    'more.ts': "export * from './all.js'\nexport const z = 3, valueOf = 4\nexport default 5",
    ...MODULES,
  },
  'the default of a workspace package that was built as CommonJS': {
    'main.ts': "import lib from 'lib'\nconsole.log(lib.word, lib.default)",
    ...under(WORKSPACE, { 'package.json': {}, 'index.js': `${COMPILED}\nexports.default = 'default'` }),
    ...MODULES,
  },
  "a compiled package's default, in CommonJS": {
    'main.ts': "import lib, { word } from 'lib'\nconsole.log(lib, word)",
    'node_modules/lib/index.js': `${COMPILED}\nexports.default = 'default'`,
    ...COMMON_JS,
  },
  'a method of an exported instance': {
    'main.ts': "import { get } from 'lib'\nconsole.log(get())",
    'node_modules/lib/index.js': "module.exports = new (class { get() { return 'got' } })()",
    ...COMMON_JS,
  },
  'an export that an ES package changes': {
    'main.ts': CHANGING,
    'node_modules/lib/package.json': { type: 'module', main: 'index.js' },
    'node_modules/lib/index.js': "export let word = 'before'\nexport const change = () => (word = 'after')",
    ...MODULES,
  },
  'an export that a CommonJS package changes': {
    'main.ts': CHANGING,
    'node_modules/lib/index.js': "exports.word = 'before'\nexports.change = () => (exports.word = 'after')",
    ...COMMON_JS,
  },
  'a workspace package with two builds, in CommonJS': {
    'main.ts': "import { state } from 'lib'\nconsole.log(state, state === require('lib').state)",
    ...under(WORKSPACE, DUAL),
    ...COMMON_JS,
  },
  'an installed package with two builds, and its plug-in': {
    'main.ts': "import { state } from 'lib'\nimport 'plug-in'\nconsole.log(state)",
    ...under('node_modules/lib', DUAL),
    'node_modules/plug-in/index.js': "require('lib').state.isPlugged = true",
    ...COMMON_JS,
  },
  'a package with two builds, imported and required by a module': {
    'main.ts': `import { createRequire } from 'node:module'
import { state } from 'lib'
console.log(state, createRequire(import.meta.url)('lib').state)`,
    ...under('node_modules/lib', DUAL),
    ...MODULES,
  },
}

const staleLibrary = (tsconfig: string, options: object): ProjectFiles => ({
  'main.ts': "import { word } from 'lib'\nconsole.log(word)",
  'tsconfig.json': config({}, { include: ['*.ts'], references: [{ path: `${WORKSPACE}/${tsconfig}` }] }),
  ...under(WORKSPACE, {
    'package.json': { type: 'module', main: 'dist/index.js' },
    'configs/base.json': config({ composite: true, rootDir: '../src', outDir: '../dist' }),
    [tsconfig]: { include: ['src'], ...options },
    'src/index.ts': "export const word = 'fresh'",
    'dist/index.js': "export const word = 'stale'",
  }),
})

const BY_TSC: Record<string, ProjectFiles> = {
  ...BY_BOTH,
  "a workspace package's old build": staleLibrary(
    'tsconfig.json',
    config({ composite: true, rootDir: 'src', outDir: 'dist' }),
  ),
  'an old build of a tsconfig that extends another': staleLibrary('tsconfig.build.json', {
    extends: './configs/base.json',
  }),
  'an old build behind an import with a hash': {
    'main.ts': "import '#word'",
    'word.ts': "console.log('fresh')",
    'out/word.js': "console.log('stale')",
    'package.json': { type: 'module', imports: { '#word': './out/word.js' } },
    ...MODULES,
  },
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
  ...BY_BOTH,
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
    ...Object.assign({}, ...Object.entries(PROGRAMS).map(([folder, files]) => under(folder, files))),
  },
  { nodeModules: false },
)

for (const [name, files] of Object.entries(PROGRAMS)) {
  if (!(`${WORKSPACE}/package.json` in files)) continue
  mkdirSync(project.path(`${name}/node_modules`))
  symlinkSync(project.path(`${name}/${WORKSPACE}`), project.path(`${name}/node_modules/lib`), 'junction')
}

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
