import { fileURLToPath } from 'node:url'

const venvPython = process.platform === 'win32' ? 'Scripts/python.exe' : 'bin/python'

const pythonOf = (name: string): string =>
  fileURLToPath(new URL(`../../.venv/${name}/${venvPython}`, import.meta.url))

/** Interpreters that `npm test` sets up: what users install, ADK's own evaluators, and the last 1.x. */
export const PYTHON = { plain: pythonOf('plain'), eval: pythonOf('eval'), v1: pythonOf('v1') }
