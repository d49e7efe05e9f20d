import { appendFileSync, cpSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { differences, readFiles, writeFiles } from '../../scripts/bundle/files.ts'
import { ROOT } from '../../scripts/root.ts'
import { bundled, scratchFolder } from '../support/bundle.ts'
import { execute } from '../support/execute.ts'
import { createProject } from '../support/project.ts'

test('missing, changed and left-over files all count as differences', () => {
  expect(differences({ a: '1', b: '2', c: '3' }, { b: '2', c: '4', d: '' })).toEqual([
    'a is missing',
    'c is out of date',
    'd is left over',
  ])
})

test('a folder that is not a bundle is never replaced', () => {
  const project = createProject({ 'notes.txt': 'mine' })
  expect(() => writeFiles(project.dir, { 'bin.js': '' })).toThrow('holds something other than a bundle')
  expect(project.read('notes.txt')).toBe('mine')
})

test('in another folder, a change to one entry changes that file alone', async () => {
  const copy = scratchFolder()
  for (const path of ['src', 'scripts', 'package.json', 'tsconfig.json']) {
    cpSync(join(ROOT, path), join(copy, path), { recursive: true })
  }
  symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'), 'junction')
  appendFileSync(join(copy, 'src/bin.ts'), "export { emoji } from 'zod'\n")
  const build = ['node_modules/jiti/lib/jiti-cli.mjs', 'scripts/bundle.ts', '--no-types']
  expect(await execute(process.execPath, build, { cwd: copy })).toMatchObject({ exit: 0 })
  expect(differences(readFiles(await bundled()), readFiles(join(copy, 'dist')))).toEqual([
    'bin.js is out of date',
  ])
})

test("the notices cover the libraries' own dependencies, and ADK is not among them", async () => {
  const notices = readFiles(await bundled(), 'licenses.txt')['licenses.txt']
  expect(notices).toMatch(/^zod \S+ \(MIT\)\n\nMIT License/m)
  expect(notices).toMatch(/^google-auth-library /m)
  expect(notices).not.toMatch(/^@google\/adk /m)
})
