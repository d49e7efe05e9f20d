import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { declarations } from '../../scripts/bundle/declarations.ts'
import { readFiles, under } from '../../scripts/bundle/files.ts'
import { ROOT } from '../../scripts/root.ts'
import { execute, type Execution } from '../support/execute.ts'
import { createProject, type Project } from '../support/project.ts'
import { SAMPLES } from './samples.ts'

function compile(project: Project, settings: object, folder: string): Promise<Execution> {
  const compilerOptions = { module: 'nodenext', strict: true, noEmit: true, types: ['node'], ...settings }
  project.write({ 'tsconfig.json': { compilerOptions, include: [folder] } })
  return execute(process.execPath, [join(ROOT, 'node_modules/typescript/bin/tsc')], { cwd: project.dir })
}

test('the metric compiles against the published types, with only @types/node beside them', async () => {
  const project = createProject(join(SAMPLES, 'typescript'), { nodeModules: false })
  project.write(
    under('node_modules/adk-gate', {
      ...readFiles(ROOT, 'package.json'),
      ...under('dist/types', declarations()),
    }),
  )
  for (const name of ['@types/node', 'undici-types']) {
    cpSync(join(ROOT, 'node_modules', name), project.path(`node_modules/${name}`), { recursive: true })
  }
  expect(await compile(project, {}, 'evals')).toMatchObject({ exit: 0 })
})

test('the agent compiles against ADK for TypeScript', async () => {
  const project = createProject(join(SAMPLES, 'typescript'), { nodeModules: 'as installed' })
  const settings = { skipLibCheck: true, allowImportingTsExtensions: true }
  expect(await compile(project, settings, 'home_automation')).toMatchObject({ exit: 0 })
})
