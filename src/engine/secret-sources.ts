import { basename, join } from 'node:path'
import { globSync } from 'tinyglobby'
import { collectProblems } from '../core/problem.ts'
import { parseEnvFile, withKeyFile } from '../formats/env-file.ts'
import { readText } from '../formats/text-file.ts'
import { foldersUpFrom, type Root } from '../lib/root.ts'
import { isPlainWord } from '../secrets/looks.ts'
import { Secrets } from '../secrets/secrets.ts'

/** These are committed, and their values are stand-ins such as `your-api-key`. */
const TEMPLATES = ['*.example', '*.sample', '*.template', '*.dist', '*.defaults']

/**
 * The secrets that are known before any of the user's code runs. That code may read any `.env` file near it, or the
 * key file, without a value ever reaching its environment.
 */
export const secretsAround = (root: Root, agentFolder: string, env: NodeJS.ProcessEnv): Secrets =>
  new Secrets(...variablesAround(root, agentFolder, env))

export function variablesAround(
  root: Root,
  agentFolder: string,
  env: NodeJS.ProcessEnv,
): NodeJS.ProcessEnv[] {
  // What cannot be read here is no file of the agent's, or is refused where it is needed.
  const read = (file: string): string => collectProblems([], () => readText(root, file)) ?? ''
  const folders = new Set([...foldersUpFrom(root.resolve(agentFolder)), root.path])
  const files = [...folders].flatMap((cwd) =>
    globSync(['.env', '.env.*'], { cwd, ignore: TEMPLATES, dot: true, deep: 0, expandDirectories: false })
      .sort()
      .map((name) => join(cwd, name)),
  )
  // The agent may never read such a file, and a word from it would be masked in every report.
  const variablesIn = (file: string): NodeJS.ProcessEnv =>
    Object.fromEntries(
      Object.entries(parseEnvFile(read(file), {})).filter(
        ([, value]) => basename(file) === '.env' || !isPlainWord(value),
      ),
    )
  return [...files.toReversed().map(variablesIn), env].map((variables) => withKeyFile(root, variables))
}
