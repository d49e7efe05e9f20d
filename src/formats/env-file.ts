import { statSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'dotenv'
import { foldersUpFrom } from '../core/paths.ts'
import { readText } from './text-file.ts'

/** `env` with the nearest `.env` at or above `folder` added, as `adk eval` does it: real variables win. */
export function withEnvFile(env: NodeJS.ProcessEnv, folder: string): NodeJS.ProcessEnv {
  if (/^(1|true)$/i.test(env.ADK_DISABLE_LOAD_DOTENV ?? '')) return env
  const candidates = foldersUpFrom(folder).map((one) => join(one, '.env'))
  const file = candidates.find((path) => statSync(path, { throwIfNoEntry: false })?.isFile())
  const added: Record<string, string> = {}
  for (const [name, value] of Object.entries(file ? parse(readText(file)) : {})) {
    // python-dotenv expands these two forms and no other, so a bare $ in a password stays.
    added[name] = value.replaceAll(
      /\$\{([^}:]*)(?::-([^}]*))?\}/g,
      (_, used: string, fallback?: string) => added[used] ?? env[used] ?? fallback ?? '',
    )
  }
  return { ...added, ...env }
}
