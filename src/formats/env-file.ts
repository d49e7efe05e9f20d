import { statSync } from 'node:fs'
import { join } from 'node:path'
import { foldersUpFrom, type Root } from '../lib/root.ts'
import { readText } from './text-file.ts'

// ADK reads the file with python-dotenv. Node's readers differ from it where a secret is likeliest to be hurt:
// they cut `pass#word` at the #, and keep the backslash in "a\"b".
const BINDING = new RegExp(
  String.raw`^[ \t]*(?:export[ \t]+)?(?:'(?<quotedName>[^'\n]+)'|(?<name>[^=#\s]+))[ \t]*=` +
    String.raw`(?:[ \t]*(?<quote>['"])(?<quoted>(?:\\[^]|(?!\k<quote>)[^\\])*)\k<quote>[ \t]*(?:#.*)?$|(?![ \t]*['"])(?<bare>.*))`,
  'gm',
)

const CONTROLS: Record<string, string> = { a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' }

function valueOf({ quote, quoted = '', bare = '' }: Record<string, string | undefined>): string {
  if (!quote) return bare.replace(/(?<!\s)\s+#.*/, '').trim()
  const escapes = quote === '"' ? /\\([\\'"abfnrtv])/g : /\\([\\'])/g
  return quoted.replaceAll(escapes, (_, letter: string) => CONTROLS[letter] ?? letter)
}

/** The variables of the nearest `.env` at or above `folder`. `${NAME}` in a value may refer to `env`. */
export function readEnvFile(root: Root, folder: string, env: NodeJS.ProcessEnv): Record<string, string> {
  const candidates = foldersUpFrom(root.resolve(folder)).map((one) => join(one, '.env'))
  const file = candidates.find((path) => statSync(path, { throwIfNoEntry: false })?.isFile())
  const text = file ? readText(root, file).replaceAll(/\r\n?/g, '\n') : ''
  const variables = new Map<string, string>()
  for (const { groups = {} } of text.matchAll(BINDING)) {
    // python-dotenv expands these two forms and no other, so a bare $ in a password stays.
    const value = valueOf(groups).replaceAll(
      /\$\{([^}:]*)(?::-([^}]*))?\}/g,
      (_, used: string, fallback?: string) => variables.get(used) ?? env[used] ?? fallback ?? '',
    )
    variables.set(groups.quotedName ?? groups.name ?? '', value)
  }
  return Object.fromEntries(variables)
}

export interface AgentEnvironment {
  /** The process's variables with the nearest `.env` added, as `adk eval` does it: real variables win. */
  variables: NodeJS.ProcessEnv
  /** The `.env` alone. A value in it that a real variable overrides is a secret all the same. */
  ofFile: NodeJS.ProcessEnv
}

export function readEnvironment(root: Root, folder: string, env = process.env): AgentEnvironment {
  if (/^(1|true)$/i.test(env.ADK_DISABLE_LOAD_DOTENV ?? '')) return { variables: env, ofFile: {} }
  return { variables: { ...readEnvFile(root, folder, env), ...env }, ofFile: readEnvFile(root, folder, {}) }
}
