// npm run bundle [-- OUTDIR] [--no-types]
import { join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { buildFiles } from './bundle/build.ts'
import { writeFiles } from './bundle/files.ts'
import { ROOT } from './root.ts'

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { 'no-types': { type: 'boolean' } },
})

writeFiles(resolve(positionals[0] ?? join(ROOT, 'dist')), await buildFiles({ types: !values['no-types'] }))
