import { pythonOf } from '../../scripts/environments.ts'

/** Interpreters that `npm test` sets up: what users install, ADK's own evaluators, and the last 1.x. */
export const PYTHON = { plain: pythonOf('plain'), eval: pythonOf('eval'), v1: pythonOf('v1') }
