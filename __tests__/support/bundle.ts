import { execFile } from 'node:child_process'
import { existsSync, mkdtempSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { ROOT } from '../../scripts/root.ts'

const inRunFolder = (...path: string[]): string => join(process.env.TEST_RUN_FOLDER!, ...path)

/** A new, empty folder that is removed when jest ends. */
export const scratchFolder = (): string => mkdtempSync(inRunFolder('scratch-'))

async function build(): Promise<void> {
  if (existsSync(inRunFolder('bundle'))) return
  const draft = scratchFolder()
  const script = [join(ROOT, 'node_modules/jiti/lib/jiti-cli.mjs'), join(ROOT, 'scripts/bundle.ts')]
  await promisify(execFile)(process.execPath, [...script, draft, '--no-types'])
  try {
    renameSync(draft, inRunFolder('bundle'))
  } catch (error) {
    // Two of jest's workers may build at once. The first to finish supplies both.
    if (!existsSync(inRunFolder('bundle'))) throw error
  }
}

let built: Promise<void> | undefined

/**
 * The path of `file` in a bundle of today's src/, or with no argument the bundle's folder. The first test of
 * a jest run to ask for it builds it.
 */
export async function bundled(file = ''): Promise<string> {
  await (built ??= build())
  return inRunFolder('bundle', file)
}
