// The folder that jest's workers share for one run. It is removed when jest ends.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'

export const inRunFolder = (...path: string[]): string => join(process.env.TEST_RUN_FOLDER!, ...path)

/** Of all the workers that make a folder, only one succeeds. */
function isFirstToMake(folder: string): boolean {
  try {
    mkdirSync(folder)
    return true
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false
    throw error
  }
}

/** The first caller with this name does the work. The others, in any worker, wait and share its outcome. */
export async function oncePerRun(name: string, work: () => Promise<unknown>): Promise<void> {
  const folder = inRunFolder(`once-${name}`)
  const [ended, failure] = [join(folder, 'ended'), join(folder, 'failure')]
  if (isFirstToMake(folder)) {
    await work().catch(({ message }: Error) => writeFileSync(failure, message))
    writeFileSync(ended, '')
  }
  while (!existsSync(ended)) await sleep(100)
  if (existsSync(failure)) throw new Error(readFileSync(failure, 'utf8'))
}
