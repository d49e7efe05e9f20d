import { existsSync } from 'node:fs'
import { basename, join } from 'node:path'
import { folderOfAgent, splitExport } from '../../converse/agents/address.ts'
import { findAgent } from '../../converse/agents/kinds.ts'
import { readEnvFile } from '../../formats/env-file.ts'
import { foldersUpFrom, isWithin, type Root } from '../../lib/root.ts'
import { isHttpUrl } from '../../lib/url.ts'

export type Language = 'python' | 'typescript' | 'javascript'

/** What can be told of an agent and its repository without running anything. */
export interface Project {
  root: Root
  agent: string
  /** Fit for a file's name and for an eval set's id. */
  name: string
  language: Language
  isRemote: boolean
  /** The top of the git repository, or the working directory if there is none. */
  repository: string
  /** The agent's `.env`. */
  variables: Record<string, string>
  /** The nearest file of one of these names, from the agent's folder up to the top of the repository. */
  nearest(...names: string[]): string | undefined
}

/** Folders that say nothing of which agent they hold. */
const GENERIC = new Set(['src', 'lib', 'dist', 'app', 'agent', 'agents'])

export function lookAt(root: Root, agent: string): Project {
  const { location } = findAgent(root, agent)
  const isRemote = isHttpUrl(agent)
  const folder = folderOfAgent(root, agent)
  const repository = foldersUpFrom(root.path).find((one) => existsSync(join(one, '.git'))) ?? root.path
  const folders = foldersUpFrom(folder).filter((one) => isWithin(repository, one))
  const nearest = (...names: string[]): string | undefined =>
    folders.flatMap((one) => names.map((name) => join(one, name))).find(existsSync)
  const name = folders.map((one) => basename(one)).find((one) => !GENERIC.has(one)) ?? basename(folder)
  const ownFile = isRemote && nearest('package.json') ? 'agent.ts' : splitExport(location).path
  return {
    root,
    agent,
    name: name.replaceAll(/\W/g, '_'),
    language: languageOf(ownFile),
    isRemote,
    repository,
    variables: readEnvFile(root, folder, {}),
    nearest,
  }
}

function languageOf(file: string): Language {
  if (/\.[cm]?ts$/.test(file)) return 'typescript'
  return /\.[cm]?js$/.test(file) ? 'javascript' : 'python'
}
