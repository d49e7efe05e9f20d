import { existsSync, statSync } from 'node:fs'
import { sep } from 'node:path'
import { globSync, isDynamicPattern } from 'tinyglobby'

const NEVER = ['**/node_modules', '**/site-packages']

/**
 * The files that a file, a folder or a glob stands for. A folder, also one that a glob matches, stands for what
 * `inFolders` match in it. A path that does not exist stands for itself, so that reading it says what is wrong.
 */
export function expand(path: string, inFolders: string[], { hidden = false } = {}): string[] {
  const settings = { dot: hidden, absolute: true, ignore: NEVER, expandDirectories: false }
  if (existsSync(path)) {
    return statSync(path).isDirectory() ? globSync(inFolders, { ...settings, cwd: path }).sort() : [path]
  }
  // In a glob, a backslash would escape the next character.
  const pattern = path.replaceAll(sep, '/')
  if (!isDynamicPattern(pattern)) return [path]
  const matches = globSync(pattern, { ...settings, onlyFiles: false }).filter(existsSync)
  return [...new Set(matches.flatMap((match) => expand(match, inFolders, { hidden })))].sort()
}
