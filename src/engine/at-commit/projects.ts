// The packages that a commit itself defines, of which today's versions may be installed.
import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { CommitTree } from '../../review/weakening/base/base-commit.ts'
import { isFile, type Mirror } from './mirror.ts'

/** The text of each such file, with its folder in the mirror. */
const manifestsIn = (tree: CommitTree, mirror: Mirror, pattern: RegExp): { folder: string; text: string }[] =>
  [...tree.files.keys()]
    .filter((name) => pattern.test(name))
    .map((name) => mirror.twinOf(join(tree.checkout, name)))
    .filter(isFile)
    .map((file) => ({ folder: dirname(file), text: readFileSync(file, 'utf8') }))

/** A fixture's package.json may be no valid JSON. */
function nameIn(manifest: string): string | undefined {
  try {
    return (JSON.parse(manifest.trim()) as { name?: string }).name
  } catch {
    return undefined
  }
}

/** The folders of those that a package.json asks for by a path, by name. */
export function localNodePackages(tree: CommitTree, mirror: Mirror): Map<string, string> {
  const manifests = manifestsIn(tree, mirror, /(^|\/)package\.json$/)
  const local = /"([^"]+)"\s*:\s*"(?:file:|link:|workspace:|\.\.?\/)/g
  const wanted = new Set(manifests.flatMap(({ text }) => [...text.matchAll(local)].map(([, name]) => name)))
  return new Map(
    manifests.flatMap(({ folder, text }) => {
      const name = nameIn(text)
      return name && wanted.has(name) ? [[name, folder] as const] : []
    }),
  )
}

/** The folders, by the names of their distributions. */
export function pythonProjects(tree: CommitTree, mirror: Mirror): [name: string, folder: string][] {
  const named =
    /(?:^\[(?:project|tool\.poetry|metadata)\]$|\bsetup\()[^]*?(?<![\w-]|\{\s*)name\s*=\s*["']?([\w.-]+)/m
  return manifestsIn(tree, mirror, /(^|\/)(pyproject\.toml|setup\.(py|cfg))$/).flatMap(({ folder, text }) => {
    const name = named.exec(text)?.[1]
    return name ? [[name, folder]] : []
  })
}
