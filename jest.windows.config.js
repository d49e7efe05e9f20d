import { mkdirSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import all from './jest.config.js'

// Every test's files, and the bundle, get a path with a space and with letters that code page 1252 lacks. Inside the
// repository, projects find @google/adk without a link, which Wine cannot make.
process.env.SYSTEM_TEMP ??= tmpdir()
process.env.TEMP = join(import.meta.dirname, '.adk-gate', 'Zoë 的 files')
mkdirSync(process.env.TEMP, { recursive: true })

export default { ...all, roots: ['<rootDir>/__tests__/windows'], testPathIgnorePatterns: [], maxWorkers: 1 }
