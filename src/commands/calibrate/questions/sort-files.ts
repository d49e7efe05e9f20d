import { open } from 'node:fs/promises'
import { InputError } from '../../../core/problem.ts'
import type { Root } from '../../../lib/root.ts'

const HEAD_BYTES = 256

/** Results may be too large to parse just for this, and they start with their version and their verdict. */
async function holdsResults(path: string): Promise<boolean> {
  await using file = await open(path)
  const { buffer } = await file.read(Buffer.alloc(HEAD_BYTES))
  return /^\s*\{\s*"formatVersion"\s*:\s*\d+\s*,\s*"verdict"/.test(buffer.toString())
}

/** What cannot be read is taken for labels, whose reader says why. */
export async function sortFiles(
  root: Root,
  files: string[],
): Promise<{ labels: string[]; results?: string }> {
  const areResults = await Promise.all(
    files.map((file) => holdsResults(root.resolve(file)).catch(() => false)),
  )
  const [results, another] = files.filter((_, index) => areResults[index])
  if (another) {
    const message = 'Only one results file can be spoiled. Merge shards with "adk-gate report" first.'
    throw InputError.of(message, { file: root.show(another) })
  }
  return { labels: files.filter((file) => file !== results), results }
}
