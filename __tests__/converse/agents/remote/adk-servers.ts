import { createRequire } from 'node:module'
import { join } from 'node:path'
import { usePython } from '../../../support/python.ts'

const PYTHON = await usePython('a2a')

const require = createRequire(import.meta.url)
const DEVTOOLS = join(require.resolve('@google/adk-devtools'), '../../esm/cli_entrypoint.js')

/** Commands that serve the folder `agents`. */
export const START = {
  python: (port: number, flags = '') =>
    `"${PYTHON.a2a}" -m google.adk.cli api_server --port ${port} --no-reload ${flags} agents`,
  typescript: (port: number, flags = '') =>
    `"${process.execPath}" "${DEVTOOLS}" api_server agents --host 127.0.0.1 --port ${port} ${flags}`,
}
