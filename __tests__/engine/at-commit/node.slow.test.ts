import { createHash } from 'node:crypto'
import { chmodSync, mkdirSync, readdirSync, rmSync, symlinkSync } from 'node:fs'
import { describe, expect, test } from '@jest/globals'
import { openWithGit } from '../../../src/review/weakening/open-with-git.ts'
import { commit, git } from '../../github/repository.ts'
import { scratchFolder } from '../../support/bundle.ts'
import { createProject, type Project } from '../../support/project.ts'
import { atCommit, committed } from './changed.ts'

const BOT = 'bot/bot.mjs:chat'

const answering = (expression: string, imports = '') => ({
  'bot/bot.mjs': `import * as fs from 'node:fs'
${imports}
const read = (file) => fs.readFileSync(file, 'utf8').trim()
export const chat = async () => ({ text: ${expression}, tool_calls: [] })`,
})

const word = (text: string) => `export const word = '${text}'`

test('a ref means the merge base, or the commit itself', async () => {
  const project = committed({})
  const fork = git(project, 'rev-parse', 'HEAD')
  const tip = commit(project, { later: '' })
  git(project, 'checkout', '-b', 'topic', fork)
  const { signal } = new AbortController()
  expect((await openWithGit(project.root, 'main', signal)).tree.id).toBe(fork)
  expect((await openWithGit(project.root, 'main', signal, 'itself')).tree.id).toBe(tip)
})

describe('the files of the agent at a commit', () => {
  test('are its own, and the repository is left as it was', async () => {
    const project = committed({
      ...answering(`(fs.writeFileSync('log.txt', read('data.txt')), read('data.txt'))`),
      'data.txt': 'ok',
      '.gitignore': 'log.txt\n.adk-gate',
    })
    project.write({ 'data.txt': 'wrong', '.git/hooks/post-checkout': '#!/bin/sh\ntouch hooked' })
    chmodSync(project.path('.git/hooks/post-checkout'), 0o755)
    const state = () => [git(project, 'status', '--short'), git(project, 'worktree', 'list')]
    const [before, TMPDIR] = [state(), scratchFolder()]
    expect(await atCommit(project, project.path(BOT), { env: { TMPDIR } })).toBe('passes')
    expect(state()).toEqual(before)
    expect(project.read('log.txt')).toBe('wrong')
    expect(readdirSync(TMPDIR).filter((name) => name.startsWith('adk-gate-commit'))).toEqual([])
  })

  test('include what git leaves out, but nothing that the change added', async () => {
    const listing = `fs.readdirSync('bot').join() + fs.readdirSync('prompts').join() === 'bot.mjsold.md'`
    const project = committed({
      ...answering(`${listing} ? process.env.FIRST + read('made/a.txt') + read('fetched/b.txt') : 'wrong'`),
      'prompts/old.md': '',
      '.gitignore': '.env\nmade',
    })
    project.write({ 'bot/staged.mjs': '' })
    git(project, 'add', '.')
    project.write({
      'bot/new.mjs': '',
      'prompts/new.md': '',
      '.env': 'FIRST=o',
      'made/a.txt': 'k',
      'fetched/b.txt': '',
    })
    expect(await atCommit(project, BOT)).toBe('passes')
  })

  test('keep their links and modes', async () => {
    const project = committed({
      ...answering(
        `execFileSync('./absolute').toString().trim()`,
        `import { execFileSync } from 'node:child_process'`,
      ),
      'say.sh': '#!/bin/sh\necho ok',
    })
    chmodSync(project.path('say.sh'), 0o755)
    symlinkSync('say.sh', project.path('relative'))
    symlinkSync(project.path('relative'), project.path('absolute'))
    commit(project, { 'say.sh': '#!/bin/sh\necho ok' })
    project.write({ 'say.sh': '#!/bin/sh\necho wrong' })
    expect(await atCommit(project, BOT)).toBe('passes')
  })

  test('are found by a variable that names the working tree, but a path in the code is refused', async () => {
    const project = committed({ ...answering('read(process.env.DATA)'), 'data.txt': 'ok' })
    const data = project.path('data.txt')
    project.write({ 'data.txt': 'wrong' })
    expect(await atCommit(project, BOT, { env: { DATA: data } })).toBe('passes')

    commit(project, {
      'data.txt': 'ok',
      ...answering(`await fs.promises.readFile('${data}', 'utf8').catch(() => 'ok')`),
    })
    project.write({ 'data.txt': 'wrong' })
    expect(await atCommit(project, BOT)).toMatch(/reaches for data.txt in the working tree/)
  })

  test('come from the store of Git LFS, or are refused', async () => {
    const digest = createHash('sha256').update('ok').digest('hex')
    const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${digest}\nsize 2\n`
    const project = committed({ ...answering(`read('data.bin')`), 'data.bin': pointer })
    project.write({ 'data.bin': 'wrong' })
    expect(await atCommit(project, BOT)).toMatch(/data.bin is in Git LFS/)
    project.write({ [`.git/lfs/objects/${digest.slice(0, 2)}/${digest.slice(2, 4)}/${digest}`]: 'ok' })
    expect(await atCommit(project, BOT)).toBe('passes')
  })

  test('include each submodule at the commit that it had', async () => {
    const library = createProject({ 'word.mjs': word('ok') }, { nodeModules: false })
    commit(library)
    const project = committed(answering('word', `import { word } from '../library/word.mjs'`))
    git(project, '-c', 'protocol.file.allow=always', 'submodule', 'add', library.dir, 'library')
    commit(project)
    project.write({ 'library/word.mjs': word('wrong') })
    git(project, '-C', 'library', 'commit', '--all', '--message=Change')
    expect(await atCommit(project, BOT)).toBe('passes')
    rmSync(project.path('library/.git'))
    expect(await atCommit(project, BOT)).toMatch(/submodule library at \w{7}, which this checkout lacks/)
  })
})

describe('a package of the repository', () => {
  function workspace(main: string, files: object = {}): Project {
    const project = committed({
      ...answering('word', `import { word } from '@shop/words'`),
      'words/package.json': { name: '@shop/words', type: 'module', main },
      'words/src/index.js': word('ok'),
      '.gitignore': 'node_modules\ndist',
      ...files,
    })
    mkdirSync(project.path('node_modules/@shop'), { recursive: true })
    symlinkSync('../../words', project.path('node_modules/@shop/words'))
    project.write({ 'words/src/index.js': word('wrong'), 'words/dist/index.js': word('wrong') })
    return project
  }

  test("is the commit's, although node_modules links to the working tree", async () => {
    expect(await atCommit(workspace('src/index.js'), BOT)).toBe('passes')
  })

  test("is the commit's where the installer has copied it", async () => {
    const project = workspace('src/index.js', {
      'package.json': { dependencies: { '@shop/words': 'file:words' } },
    })
    rmSync(project.path('node_modules/@shop/words'))
    project.write({
      'node_modules/@shop/words/package.json': project.read('words/package.json'),
      'node_modules/@shop/words/src/index.js': word('wrong'),
    })
    expect(await atCommit(project, BOT)).toBe('passes')
  })

  test("is never today's build", async () => {
    expect(await atCommit(workspace('dist/index.js'), BOT)).toMatch(
      /index.js is ignored by git, and may be built from newer/,
    )
    const tsconfig = {
      'words/tsconfig.json': { compilerOptions: { outDir: 'dist', rootDir: 'src', allowJs: true } },
    }
    expect(await atCommit(workspace('dist/index.js', tsconfig), BOT)).toBe('passes')
  })

  test.each([
    ['cjs', `exports.word = require('@shop/words').word`, (text: string) => `exports.word = '${text}'`],
    ['mjs', `export { word } from '@shop/words'`, word],
  ])(
    'is refused if an installed .%s file imports it from the working tree',
    async (ending, plugin, wordOf) => {
      const project = workspace(`word.${ending}`, {
        ...answering('word', `import { word } from 'plugin'`),
        [`words/word.${ending}`]: wordOf('ok'),
      })
      project.write({
        [`words/word.${ending}`]: wordOf('wrong'),
        'node_modules/plugin/package.json': { main: `index.${ending}` },
        [`node_modules/plugin/index.${ending}`]: plugin,
      })
      expect(await atCommit(project, BOT)).toMatch(/reaches for words\/word/)
    },
  )
})

describe('gate.setup', () => {
  const state = { 'bot/state.mjs': 'export const state = { first: "o" }' }
  const fakes = (second: string) => `export async function fake() {
  const { state } = await import('../bot/state.mjs')
  state.second = '${second}'
}`

  test("is today's, and patches the commit's modules", async () => {
    const project = committed(
      {
        ...answering('state.first + state.second', `import { state } from './state.mjs'`),
        ...state,
        'evals/fakes.mjs': fakes('ld'),
      },
      { gate: { setup: 'fakes.fake' } },
    )
    project.write({
      'evals/fakes.mjs': fakes('k'),
      'bot/state.mjs': 'export const state = { first: "wrong" }',
    })
    expect(await atCommit(project, BOT)).toBe('passes')
  })

  test("is refused in a changed file that is the agent's too", async () => {
    const tools = (text: string) => ({ 'bot/tools.mjs': `${word(text)}\nexport const fake = () => {}` })
    const project = committed(
      { ...answering('word', `import { word } from './tools.mjs'`), ...tools('ok') },
      { gate: { setup: 'tools.fake' } },
    )
    project.write(tools('wrong'))
    expect(await atCommit(project, BOT)).toMatch(/bot\/tools.mjs has changed, and is code both/)
  })
})

test('what cannot be run is refused with its cause, and by the paths of the repository', async () => {
  const project = committed({ 'bot/bot.mjs': '\nthrow new Error(`No ${import.meta.filename}`)' })
  project.write({ ...answering(`'wrong'`), 'new/bot.mjs': answering(`'wrong'`)['bot/bot.mjs'] })
  const broken = await atCommit(project, BOT)
  expect(broken).toMatch(
    /^bot\/bot.mjs:2: The agent cannot be run as it was at main. The agent cannot be imported/,
  )
  expect(broken).toContain(`No ${project.path('bot/bot.mjs')}`)
  expect(await atCommit(project, 'new/bot.mjs:chat')).toMatch(
    /^new\/bot.mjs: .* That commit has no agent here/,
  )
  expect(await atCommit(project, BOT, { base: 'nope' })).toMatch(
    /at nope. This checkout does not have that commit/,
  )
  rmSync(project.path('.git'), { recursive: true })
  expect(await atCommit(project, BOT)).toMatch(/git finds no repository here/)
})
