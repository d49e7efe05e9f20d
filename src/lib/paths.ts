import { dirname, relative, resolve, sep } from 'node:path'

/** A path as reports show it: from the working directory, with forward slashes. */
export const shownPath = (path: string): string => relative('.', path).replaceAll(sep, '/') || '.'

/** A folder and all that are above it, nearest first. */
export function foldersUpFrom(folder: string): string[] {
  const here = resolve(folder)
  return dirname(here) === here ? [here] : [here, ...foldersUpFrom(dirname(here))]
}
