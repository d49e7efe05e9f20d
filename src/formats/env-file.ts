import { statSync } from 'node:fs'
import { join } from 'node:path'
import { collectProblems } from '../core/problem.ts'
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

/** `${NAME}` in a value may refer to `env`. */
export function parseEnvFile(text: string, env: NodeJS.ProcessEnv): Record<string, string> {
  const variables = new Map<string, string>()
  for (const { groups = {} } of text.replaceAll(/\r\n?/g, '\n').matchAll(BINDING)) {
    // python-dotenv expands these two forms and no other, so a bare $ in a password stays.
    const value = valueOf(groups).replaceAll(
      /\$\{([^}:]*)(?::-([^}]*))?\}/g,
      (_, used: string, fallback?: string) => variables.get(used) ?? env[used] ?? fallback ?? '',
    )
    variables.set(groups.quotedName ?? groups.name ?? '', value)
  }
  return Object.fromEntries(variables)
}

/** The variables of the nearest `.env` at or above `folder`. */
export function readEnvFile(root: Root, folder: string, env: NodeJS.ProcessEnv): Record<string, string> {
  const candidates = foldersUpFrom(root.resolve(folder)).map((one) => join(one, '.env'))
  const file = candidates.find((path) => statSync(path, { throwIfNoEntry: false })?.isFile())
  return file ? parseEnvFile(readText(root, file), env) : {}
}

/** The process's variables with the nearest `.env` added, as `adk eval` does it: real variables win. */
export const readEnvironment = (root: Root, folder: string, env = process.env): NodeJS.ProcessEnv =>
  /^(1|true)$/i.test(env.ADK_DISABLE_LOAD_DOTENV ?? '') ? env : { ...readEnvFile(root, folder, env), ...env }

/** Adds the text of the Google key file that the variables name, as one more. What cannot be read fails where it is needed. */
export function withKeyFile<Variables extends NodeJS.ProcessEnv>(
  root: Root,
  variables: Variables,
): Variables {
  const file = variables.GOOGLE_APPLICATION_CREDENTIALS?.trim()
  const text = file && collectProblems([], () => readText(root, file))
  return text ? { ...variables, GOOGLE_KEY_FILE_CREDENTIALS: text } : variables
}

/** For use in this process, whose own directory need not be the root. */
export function withAbsoluteFiles(root: Root, env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const files = ['GOOGLE_APPLICATION_CREDENTIALS', 'SSL_CERT_FILE'].flatMap((name) => {
    const file = env[name]?.trim()
    return file ? [[name, root.resolve(file)] as const] : []
  })
  return { ...env, ...Object.fromEntries(files) }
}
