// Runs __tests__/windows with Windows' own Node and Python: natively on Windows, and elsewhere under Wine.
import { spawnSync } from 'node:child_process'
import { ensureEnvironment, pythonOf } from './environments.ts'
import { ROOT } from './root.ts'
import { ensureWine, nodeUnderWine } from './wine.ts'

const jest = [
  '--experimental-vm-modules',
  '--disable-warning=ExperimentalWarning',
  'node_modules/jest/bin/jest.js',
  '--config=jest.windows.config.js',
  ...process.argv.slice(2),
]

if (process.platform === 'win32') {
  await ensureEnvironment('plain')
  const env = { ...process.env, PYTHON_WITH_ADK: pythonOf('plain') }
  process.exitCode = spawnSync(process.execPath, jest, { cwd: ROOT, env, stdio: 'inherit' }).status ?? 1
} else {
  ensureWine()
  process.exitCode = await nodeUnderWine(jest)
}
