import { transformSync } from 'esbuild'

export default {
  process: (source, file) =>
    transformSync(source, {
      loader: file.endsWith('.md') ? 'text' : 'ts',
      format: file.endsWith('.md') ? 'cjs' : 'esm',
      target: 'node20',
      sourcefile: file,
      sourcemap: 'inline',
    }),
}
