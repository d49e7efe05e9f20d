import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { buildSync, transformSync } from 'esbuild'

const OWN_SOURCE = readFileSync(new URL(import.meta.url), 'utf8')

/** As in the bundle, a `*.browser.ts` file stands for the text of a script made from it and all that it imports. */
const contentOf = (source, file) =>
  file.endsWith('.browser.ts')
    ? buildSync({ entryPoints: [file], bundle: true, minify: true, write: false }).outputFiles[0].text
    : source

export default {
  getCacheKey: (source, file, { instrument }) =>
    createHash('sha256')
      .update([OWN_SOURCE, instrument, file, contentOf(source, file)].join('\0'))
      .digest('hex'),

  process: (source, file) =>
    transformSync(contentOf(source, file), {
      loader: /\.(md|css|browser\.ts)$/.test(file) ? 'text' : 'ts',
      format: file.endsWith('.ts') ? 'esm' : 'cjs',
      target: 'node20',
      sourcefile: file,
      sourcemap: 'inline',
    }),
}
