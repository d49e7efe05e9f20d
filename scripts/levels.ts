import { posix } from 'node:path'
import type { Files } from './bundle/files.ts'
import { importsOf } from './imports.ts'

/** The parts of src/, from the bottom up. */
const LEVELS = [
  ['core'],
  ['formats', 'workers'],
  ['agents', 'models', 'metrics', 'users', 'run', 'verdict', 'reporters'],
  ['app'],
  ['cli', 'github'],
  ['action.ts', 'bin.ts', 'index.ts'],
]

interface Edge {
  file: string
  path: string
  from: string
  to: string
}

const partOf = (file: string): string => file.split('/')[0]!
const levelOf = (part: string): number => LEVELS.findIndex((parts) => parts.includes(part))

function reaches(edges: Edge[], start: string, goal: string): boolean {
  const seen = new Set([start])
  for (const part of seen) for (const { from, to } of edges) if (from === part) seen.add(to)
  return seen.has(goal)
}

/** Imports go down, or sideways with no cycle. `sources` are the TypeScript files, by their path in src/. */
export function levelViolations(sources: Files): string[] {
  const imports = Object.entries(sources).flatMap(([file, text]) =>
    importsOf(text).map((path) => ({ file, path, from: partOf(file) })),
  )
  const edges = imports
    .filter(({ path }) => path.startsWith('.'))
    .map((edge) => ({ ...edge, to: partOf(posix.join(posix.dirname(edge.file), edge.path)) }))
    .filter(({ from, to }) => from !== to)
  const sideways = edges.filter(({ from, to }) => levelOf(from) === levelOf(to))
  const report = (found: Pick<Edge, 'file' | 'path'>[], why: string): string[] =>
    found.map(({ file, path }) => `src/${file} imports ${path}, ${why}.`)

  return [
    ...[...new Set(Object.keys(sources).map(partOf))]
      .filter((part) => levelOf(part) < 0 && !part.endsWith('.d.ts'))
      .map((part) => `src/${part} has no level. Give it one in scripts/levels.ts.`),
    ...report(
      edges.filter(({ from, to }) => levelOf(to) > levelOf(from)),
      'which is on a higher level',
    ),
    ...report(
      sideways.filter(({ from, to }) => reaches(sideways, to, from)),
      'which closes a cycle between folders',
    ),
    ...report(
      imports.filter(({ from, path }) => path.startsWith('@actions/') && from !== 'github'),
      'which only src/github may',
    ),
  ]
}
