// What a shard is run with besides its plan: the options, the commit, and every file that departs from the commit.
import { statSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { globSync } from 'tinyglobby'
import { digestOfFile, shortDigestOf } from '../../lib/digest.ts'
import { INSTALLED_PACKAGES } from '../../lib/expand.ts'
import { askGit, git } from '../../lib/git.ts'
import { Root } from '../../lib/root.ts'
import { listSome } from '../../lib/wording.ts'
import { optionsToAgreeOn } from '../../options/options.ts'
import type { Planner } from '../../plan/planner.ts'
import { LAST_RUN, RESULTS_FILE } from '../file-names.ts'
import { IS_UNFINISHED } from '../unfinished.ts'
import type { ShardStamp } from './stamp.ts'

/** The fact that only a shard in a repository has. */
export const EDITS = 'uncommitted edits'

const MOST_EDITS_NAMED = 5

/** A larger file is no text that a checkout would give other line ends, and is read as a stream. */
const LONGEST_TEXT_FILE = 2 ** 24

/** Digests by path from the root. */
type Digests = Map<string, string>

interface WorkingTree {
  /** Anywhere in the repository, since an agent may read a prompt from anywhere. Unset outside one. */
  edited?: Digests
  /** In the agent's folder. */
  untracked: Digests
}

export interface OriginNote {
  /** For after the run. It looks again, since a file that the run itself writes differs from shard to shard and is no part of the agent. */
  addTo(stamp: ShardStamp): Promise<ShardStamp>
}

export async function noteOrigin(planner: Planner): Promise<OriginNote> {
  const { root, options } = planner
  const commit = (await askGit(root, 'rev-parse', 'HEAD')) ?? process.env.GITHUB_SHA
  const before = await readWorkingTree(planner)
  return {
    async addTo(stamp) {
      const after = await readWorkingTree(planner)
      const edits = before.edited && after.edited && describeEdits(unlessChanged(before.edited, after.edited))
      return {
        ...stamp,
        origin: {
          ...(commit && { commit }),
          ...(edits && { [EDITS]: edits }),
          ...optionsToAgreeOn('eval', options),
          ...stamp.origin,
        },
        untracked: Object.fromEntries(unlessChanged(before.untracked, after.untracked)),
      }
    },
  }
}

export async function contentsOf(root: Root, files: string[]): Promise<Record<string, string>> {
  const digests = await digestsOf(root, files)
  return Object.fromEntries([...digests].map(([file, digest]) => [`content of ${file}`, digest]))
}

/** Each file of either time, with null for a digest that did not stay the same. */
const unlessChanged = (before: Digests, after: Digests): [string, string | null][] =>
  [...new Set([...before.keys(), ...after.keys()])]
    .sort()
    .map((file) => [file, before.get(file) === after.get(file) ? before.get(file)! : null])

function describeEdits(edits: [string, string | null][]): string {
  if (edits.length === 0) return 'none'
  const files = listSome(
    edits.map(([file]) => file),
    MOST_EDITS_NAMED,
  )
  return `${files} (${shortDigestOf(JSON.stringify(edits))})`
}

async function readWorkingTree({ root, agentFolder, options }: Planner): Promise<WorkingTree> {
  const listed = (...args: string[]): Promise<string[] | undefined> =>
    git(root, args).then(
      (output) => output.toString().split('\0').filter(Boolean),
      () => undefined,
    )
  const top = (await askGit(root, 'rev-parse', '--show-toplevel')) ?? root.path
  const edited = await listed('diff', '--name-only', '--no-renames', '--no-relative', '-z', 'HEAD')
  const others =
    (edited && (await listed('ls-files', '--others', '--exclude-standard', '-z', '--', agentFolder))) ??
    globSync('**', {
      cwd: agentFolder,
      absolute: true,
      dot: true,
      ignore: [...INSTALLED_PACKAGES, '**/.git'],
    })
  const untracked = others.map((file) => root.show(file))

  // Recordings and reports are what shards write for each other.
  const written = [
    options.recordings ?? [],
    options.outputDir ?? [],
    untracked.filter(isOutput).map((file) => dirname(file)),
  ]
  const folders = [...new Set(written.flat())].map((folder) => `${root.show(folder)}/`)
  const isInput = (file: string): boolean => !folders.some((folder) => file.startsWith(folder))
  return {
    edited:
      edited && (await digestsOf(root, edited.map((file) => root.show(join(top, file))).filter(isInput))),
    untracked: await digestsOf(
      root,
      untracked.filter((file) => isInput(file) && !OF_TOOLS.test(file)),
    ),
  }
}

/** Hidden files, which may hold secrets, and what installing or running code leaves behind. */
const OF_TOOLS = /(^|\/)(\.[^./]|(node_modules|site-packages|venv|__pycache__|[^/]+\.egg-info)\/)/

const isOutput = (file: string): boolean =>
  [RESULTS_FILE, LAST_RUN].includes(basename(file)) || IS_UNFINISHED.test(basename(file))

async function digestsOf(root: Root, files: string[]): Promise<Digests> {
  const digests: Digests = new Map()
  for (const file of files)
    digests.set(file, await digestOfContent(root.resolve(file)).catch(() => 'unreadable'))
  return digests
}

/** The same whatever line ends the checkout gave the file. */
async function digestOfContent(path: string): Promise<string> {
  if (statSync(path).size > LONGEST_TEXT_FILE) return shortDigestOf(await digestOfFile(path))
  return shortDigestOf((await readFile(path, 'latin1')).replaceAll('\r\n', '\n'))
}
