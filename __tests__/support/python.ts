import { join } from 'node:path'
import { expect } from '@jest/globals'
import { ensureEnvironment, folderOf, pythonOf, type VenvName } from '../../scripts/environments.ts'
import { ROOT } from '../../scripts/root.ts'
import { oncePerRun } from './run-folder.ts'

/** For short runs of ADK's own code, to compare with. adk-gate's workers must run as they do for users. */
export const QUICK_START = { PYTHONPATH: join(ROOT, '__tests__/support/quick-start') }

/**
 * The interpreters of these environments, which are made if need be. If `plain` is among them, it becomes the
 * active one for the processes that this test file starts.
 *
 * Await it at the top of the file, where no time limit runs while pip installs.
 */
export async function usePython<Name extends VenvName>(...names: Name[]): Promise<Record<Name, string>> {
  const { testPath = '', currentTestName } = expect.getState()
  if (!testPath.endsWith('.slow.test.ts'))
    throw new Error('`npm run test:quick` needs no Python. Give this file a name that ends in .slow.test.ts.')
  if (currentTestName) throw new Error('Await usePython() at the top of the file, not in a test.')

  await Promise.all(names.map((name) => oncePerRun(`venv-${name}`, () => ensureEnvironment(name))))
  // Jest gives each test file its own copy of the variables.
  if (names.includes('plain' as Name)) process.env.TEST_VIRTUAL_ENV = folderOf('plain')
  return Object.fromEntries(names.map((name) => [name, pythonOf(name)])) as Record<Name, string>
}
