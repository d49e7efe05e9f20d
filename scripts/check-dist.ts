// Fails unless dist/ is exactly what `npm run bundle` would write.
import { join } from 'node:path'
import { buildFiles } from './bundle/build.ts'
import { differences, readFiles } from './bundle/files.ts'
import { ROOT } from './root.ts'

const found = differences(await buildFiles({ types: true }), readFiles(join(ROOT, 'dist')))
if (found.length > 0) {
  console.error([...found, 'dist/ does not match src/. Run `npm run bundle` and commit dist/.'].join('\n'))
  process.exitCode = 1
}
