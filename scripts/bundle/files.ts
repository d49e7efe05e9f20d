import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { globSync } from 'tinyglobby'

/** Text by relative path, with forward slashes. */
export type Files = Record<string, string>

export const readFiles = (folder: string, pattern = '**'): Files =>
  Object.fromEntries(
    globSync(pattern, { cwd: folder, ignore: ['**/__pycache__'] })
      .sort()
      .map((path) => [path, readFileSync(join(folder, path), 'utf8')]),
  )

export const under = (folder: string, files: Files): Files =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]))

/** Replaces an earlier bundle, whose chunks have other names. Any other folder must be empty. */
export function writeFiles(folder: string, files: Files): void {
  const present = existsSync(folder) ? readdirSync(folder) : []
  if (present.length > 0 && !(present.includes('licenses.txt') && present.includes('vendor'))) {
    throw new Error(`${folder} holds something other than a bundle. Name an empty or a new folder.`)
  }
  rmSync(folder, { recursive: true, force: true })
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), text, { mode: text.startsWith('#!') ? 0o755 : 0o644 })
  }
}

/** One line for each file in which `found` departs from `wanted`. */
export const differences = (wanted: Files, found: Files): string[] =>
  Object.keys({ ...wanted, ...found })
    .filter((path) => wanted[path] !== found[path])
    .sort()
    .map(
      (path) => `${path} is ${!(path in found) ? 'missing' : path in wanted ? 'out of date' : 'left over'}`,
    )
