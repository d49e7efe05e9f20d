import { relative } from 'node:path'
import { build, type BuildOptions } from 'esbuild'
import { ROOT } from '../root.ts'
import type { Files } from './files.ts'

export interface Compiled {
  files: Files
  /** The source files whose code is in `files`, relative to the repository. */
  sources: string[]
}

/** Runs esbuild in memory, in such a way that nothing in the output depends on where the repository is. */
export async function compile(options: BuildOptions): Promise<Compiled> {
  const { outputFiles, metafile } = await build({
    absWorkingDir: ROOT,
    preserveSymlinks: true,
    outdir: ROOT,
    bundle: true,
    platform: 'node',
    target: 'node20',
    format: 'esm',
    logLevel: 'error',
    ...options,
    write: false,
    metafile: true,
  })
  return {
    files: Object.fromEntries(outputFiles.map(({ path, text }) => [relative(ROOT, path), text])),
    sources: Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs)),
  }
}
