import { existsSync, statSync } from 'node:fs'
import { relative, sep } from 'node:path'
import { globSync, isDynamicPattern } from 'tinyglobby'
import { foldersUpFrom, type Root } from './root.ts'

export const INSTALLED_PACKAGES = ['**/node_modules', '**/site-packages']

/**
 * The files that a file, a folder or a glob stands for, as absolute paths. A folder, also one that a glob matches,
 * stands for what `inFolders` match in it. A path that does not exist stands for itself, so that reading it says
 * what is wrong.
 */
export function expand(root: Root, given: string, inFolders: string[], { hidden = false } = {}): string[] {
  const settings = { dot: hidden, absolute: true, ignore: INSTALLED_PACKAGES, expandDirectories: false }
  const path = root.resolve(given)
  if (existsSync(path)) {
    return statSync(path).isDirectory() ? globSync(inFolders, { ...settings, cwd: path }).sort() : [path]
  }
  // A search cannot leave its drive, so it starts from the last folder that the glob names outright.
  const cwd = foldersUpFrom(path).find(existsSync) ?? root.path
  // In a glob, a backslash would escape the next character.
  const pattern = relative(cwd, path).replaceAll(sep, '/')
  if (!isDynamicPattern(pattern)) return [path]
  const matches = globSync(pattern, { ...settings, cwd, onlyFiles: false }).filter(existsSync)
  return [...new Set(matches.flatMap((match) => expand(root, match, inFolders, { hidden })))].sort()
}
