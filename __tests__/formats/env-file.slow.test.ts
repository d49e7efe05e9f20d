import { execFileSync } from 'node:child_process'
import { expect, test } from '@jest/globals'
import { readEnvFile, readEnvironment } from '../../src/formats/env-file.ts'
import { createProject } from '../support/project.ts'
import { usePython } from '../support/python.ts'

const PYTHON = await usePython('plain')

const LINES = [
  'PLAIN=abc',
  '  export SPACED = two words  ',
  'HASH=pass#word',
  'COMMENTED=value # why',
  'ONLY_COMMENT= # why',
  'HASH_FIRST=#fff',
  '# IGNORED=1',
  'EMPTY=',
  'BARE',
  'COLON: yaml',
  String.raw`DOUBLE="a\"b\n\t\\ \d" # why`,
  String.raw`SINGLE='a\'b\n\\'`,
  String.raw`PATH_ON_WINDOWS=C:\new\table`,
  'TICKS=`date`',
  'KEY="-----BEGIN\nINSIDE=1\n-----END"',
  'JSON={"a": "b"}',
  'USED=${PLAIN}/${MISSING:-else}/${MISSING}/$PLAIN',
  "'QUOTED_NAME'=1",
  'BROKEN="a" b',
  'PLAIN=again',
  'CITY=São Paulo 東京',
]

test.each(['\n', '\r\n'])('reads lines that end in %j as python-dotenv does', (newline) => {
  const project = createProject({ '.env': LINES.join('\n').replaceAll('\n', newline) })
  const script = `import dotenv, json; print(json.dumps({k: v for k, v in dotenv.dotenv_values('.env').items() if v is not None}))`
  const expected = JSON.parse(
    execFileSync(PYTHON.plain, ['-c', script], { cwd: project.dir, stdio: 'pipe' }).toString(),
  )
  expect(expected.HASH).toBe('pass#word')
  expect(readEnvFile(project.root, '.', {})).toEqual(expected)
})

test('the nearest file counts, and real variables win', () => {
  const project = createProject({
    '.env': 'FAR=1',
    'agents/.env': '\ufeffA=file\nB=${C}',
    'agents/home/agent.py': '',
  })
  const folder = project.path('agents/home')
  expect(readEnvironment(project.root, folder, { A: 'real', C: 'c' })).toEqual({
    A: 'real',
    B: 'c',
    C: 'c',
  })
  expect(readEnvironment(project.root, folder, { ADK_DISABLE_LOAD_DOTENV: '1' })).toEqual({
    ADK_DISABLE_LOAD_DOTENV: '1',
  })
})
