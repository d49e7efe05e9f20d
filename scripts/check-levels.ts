import { join } from 'node:path'
import { readFiles } from './bundle/files.ts'
import { levelViolations } from './levels.ts'
import { ROOT } from './root.ts'

for (const violation of levelViolations(readFiles(join(ROOT, 'src'), '**/*.{ts,tsx}'))) {
  console.error(violation)
  process.exitCode = 1
}
