import { join } from 'node:path'
import { ROOT } from './root.ts'

/** What goes into each virtual environment in .venv/. */
export const REQUIREMENTS = {
  /** What users install. */
  plain: ['google-adk==2.17.1'],
  /** ADK's own evaluators, to compare scores with. */
  eval: ['google-adk[eval]==2.17.1'],
  /** ADK's A2A server. */
  a2a: ['google-adk[a2a]==2.17.1'],
  /** The last 1.x. */
  v1: ['google-adk==1.40.0'],
  lint: ['ruff==0.17.8', 'mypy==2.5.0'],
}

export type VenvName = keyof typeof REQUIREMENTS

export const isVenvName = (name: string): name is VenvName => Object.hasOwn(REQUIREMENTS, name)

export const folderOf = (name: VenvName): string => join(ROOT, '.venv', name)

export const pythonOf = (name: VenvName): string =>
  join(folderOf(name), process.platform === 'win32' ? 'Scripts/python.exe' : 'bin/python')
