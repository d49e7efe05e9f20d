import { execFileSync } from 'node:child_process'
import { relative } from 'node:path'
import { pathToFileURL } from 'node:url'
import { describe, expect, test } from '@jest/globals'
import { commit } from '../../github/repository.ts'
import type { Project, ProjectFiles } from '../../support/project.ts'
import { evalsOf, perform, pythonPuppet } from '../../support/puppet.ts'
import { usePython } from '../../support/python.ts'
import { atCommit, committed } from './changed.ts'

const PYTHON = await usePython('plain')
const BOT = 'bot/bot.py:chat'
const WORDS = 'libs/words/src/words/__init__.py'
const flags = ['--python', '.venv']

const answering = (...body: string[]) => ({ 'bot/bot.py': `def chat(turn):\n    ${body.join('\n    ')}\n` })
const IMPORTING = answering('from words import word', 'return word')

/** The agent imports a sibling package, which the change breaks. `site` gives what an installer leaves in site-packages. */
function installed(site: (project: Project) => ProjectFiles, files: ProjectFiles = {}): Project {
  const project = committed({ ...IMPORTING, [WORDS]: 'word = "ok"', '.gitignore': '.venv', ...files })
  execFileSync(PYTHON.plain, ['-m', 'venv', '--without-pip', project.path('.venv')])
  const ask = ['-c', 'import sysconfig; print(sysconfig.get_path("purelib"))']
  const folder = relative(project.dir, execFileSync(project.path('.venv/bin/python'), ask).toString().trim())
  project.write({ [WORDS]: 'word = "wrong"' })
  project.write(
    Object.fromEntries(Object.entries(site(project)).map(([file, text]) => [`${folder}/${file}`, text])),
  )
  return project
}

const pathFile = (project: Project) => ({ 'words.pth': project.path('libs/words/src') })

const copy = {
  'words/__init__.py': 'word = "wrong"',
  'shop_words-1.dist-info/METADATA': 'Metadata-Version: 2.1\nName: shop-words\nVersion: 1\n',
  'shop_words-1.dist-info/RECORD': 'words/__init__.py,,\n',
}

describe("a sibling package is the commit's", () => {
  test('if a .pth file leads to it', async () => {
    expect(await atCommit(installed(pathFile), BOT, { flags })).toBe('passes')
  })

  test("if an installer's finder does", async () => {
    const project = installed((own) => ({
      'words.pth': 'import words_finder',
      'words_finder.py': `import importlib.util, sys
class Finder:
    @staticmethod
    def find_spec(name, path, target=None):
        if name == "words":
            return importlib.util.spec_from_file_location(name, "${own.path(WORDS)}")
sys.meta_path.append(Finder)`,
    }))
    expect(await atCommit(project, BOT, { flags })).toBe('passes')
  })

  test("if PYTHONPATH does, and the user's sitecustomize still runs", async () => {
    const project = installed(() => ({}), {
      ...answering('import os, words', 'return words.word if os.environ["CUSTOMIZED"] else "wrong"'),
      'libs/words/src/sitecustomize.py': 'import os\nos.environ["CUSTOMIZED"] = "1"',
    })
    expect(await atCommit(project, BOT, { flags, env: { PYTHONPATH: project.path('libs/words/src') } })).toBe(
      'passes',
    )
  })

  test('if a copy was installed from its folder', async () => {
    const project = installed((own) => ({
      ...copy,
      'shop_words-1.dist-info/direct_url.json': {
        url: pathToFileURL(own.path('libs/words')).href,
        dir_info: {},
      },
    }))
    expect(await atCommit(project, BOT, { flags })).toBe('passes')
  })

  test('if a copy was installed from its wheel', async () => {
    const project = installed(() => copy, { 'libs/words/pyproject.toml': '[project]\nname = "shop-words"' })
    expect(await atCommit(project, BOT, { flags })).toBe('passes')
  })

  test('in a child process with an environment of its own', async () => {
    const child =
      'subprocess.check_output([sys.executable, "-c", "import words; print(words.word)"], env={}, text=True)'
    expect(
      await atCommit(installed(pathFile, answering('import subprocess, sys', `return ${child}`)), BOT, {
        flags,
      }),
    ).toBe('passes')
  })
})

test('a module that the change added is not there, and an absolute path is refused', async () => {
  const project = installed(pathFile, answering('from added import word', 'return word'))
  project.write({ 'libs/words/src/added.py': 'word = "wrong"' })
  expect(await atCommit(project, BOT, { flags })).toMatch(/bot\/bot.py:2: ModuleNotFoundError/)

  commit(project, { 'data.txt': 'ok', ...answering(`return open("${project.path('data.txt')}").read()`) })
  project.write({ 'data.txt': 'wrong' })
  expect(await atCommit(project, BOT, { flags })).toMatch(/reaches for data.txt in the working tree/)
})

test("today's build is refused", async () => {
  const project = installed((own) => ({ 'words.pth': own.path('build/lib') }), {
    '.gitignore': '.venv\nbuild',
  })
  project.write({ 'build/lib/words.py': 'word = "wrong"' })
  expect(await atCommit(project, BOT, { flags })).toMatch(
    /words.py is ignored by git, and may be built from newer/,
  )
})

test("an ADK agent runs as it was, patched by today's setup", async () => {
  const acts = (first: string) => `second = "real"\ndef hello():\n    return "${first}" + second\n`
  const project = committed(pythonPuppet(acts('o')))
  project.write({
    ...evalsOf(['hello'], { gate: { setup: 'fakes.fake' } }),
    'agent/acts.py': acts('wrong'),
    'evals/fake_data.py': 'SECOND = "k"',
    'evals/fakes.py':
      'def fake():\n    import fake_data\n    from agent import acts\n    acts.second = fake_data.SECOND\n',
  })
  const run = await perform(project, { flags: ['--base', 'main', '--run-on-base'] })
  expect(run.results?.onBase).toMatchObject([{ outcome: 'passes' }])
})
