import { execFile } from 'node:child_process'
import { mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { ROOT } from '../../scripts/root.ts'
import { inRunFolder, oncePerRun } from './run-folder.ts'

/** A new, empty folder that is removed when jest ends. */
export const scratchFolder = (): string => mkdtempSync(inRunFolder('scratch-'))

/**
 * The path of `file` in a bundle of today's src/, or with no argument the bundle's folder. The first test of
 * a jest run to ask for it builds it.
 */
export async function bundled(file = ''): Promise<string> {
  const script = [join(ROOT, 'node_modules/jiti/lib/jiti-cli.mjs'), join(ROOT, 'scripts/bundle.ts')]
  await oncePerRun('bundle', () =>
    promisify(execFile)(process.execPath, [...script, inRunFolder('bundle'), '--no-types']),
  )
  return inRunFolder('bundle', file)
}
