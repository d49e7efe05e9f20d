import { realpathSync } from 'node:fs'
import { dirname, relative, resolve, sep } from 'node:path'

/** The folder from which a user's paths start. Whatever reads their files takes one, and never asks the process. */
export class Root {
  readonly path: string

  constructor(folder: string) {
    this.path = realpathSync(folder)
  }

  /** The absolute form of a path as the user gave it, or as a report shows it. */
  resolve(...paths: string[]): string {
    return resolve(this.path, ...paths)
  }

  /** A path as reports show it: from this folder, with forward slashes. */
  show(path: string): string {
    return relative(this.path, this.resolve(path)).replaceAll(sep, '/') || '.'
  }
}

/** An absolute folder and all that are above it, nearest first. */
export function foldersUpFrom(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...foldersUpFrom(dirname(folder))]
}
