// The files in which a checkout departs from its commit.
import { statSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { globSync } from 'tinyglobby'
import { digestOfFile, shortDigestOf } from '../../lib/digest.ts'
import { INSTALLED_PACKAGES } from '../../lib/expand.ts'
import { askGit, git } from '../../lib/git.ts'
import { distinct } from '../../lib/group-by.ts'
import { Root } from '../../lib/root.ts'
import type { PlanSetup } from '../../plan/setup.ts'
import { isOutputFile } from '../output-files.ts'

/** A larger file is no text that a checkout would give other line ends, and is read as a stream. */
const LONGEST_TEXT_FILE = 2 ** 24

/** Hidden files, which may hold secrets, and what installing or running code leaves behind. */
const OF_TOOLS = /(^|\/)(\.[^./]|(node_modules|site-packages|venv|__pycache__|[^/]+\.egg-info)\/)/

/** Digests by path from the root. */
export type Digests = Map<string, string>

export interface WorkingTree {
  /** The working directory's, and the agent's if that is a submodule or another clone. */
  commits: string[]
  /** Anywhere in those repositories, since an agent may read a prompt from anywhere. Unset outside any. */
  edited?: Digests
  /** In the agent's folder. */
  untracked: Digests
}

export async function readWorkingTree({ root, agentFolder, options }: PlanSetup): Promise<WorkingTree> {
  const ofAgent = new Root(agentFolder)
  const checkouts = distinct((await Promise.all([root, ofAgent].map(checkoutAt))).flat())
  const edited = await Promise.all(checkouts.map(({ top }) => editedIn(new Root(top))))

  // Recordings and reports are what shards write for each other.
  const recordings = options.recordings && `${root.show(options.recordings)}/`
  const isInput = (file: string): boolean =>
    !(recordings && file.startsWith(recordings)) && !isOutputFile(root.resolve(file))
  const digestsOfInputs = (paths: string[]): Promise<Digests> =>
    digestsOf(root, paths.map((path) => root.show(path)).filter(isInput))
  return {
    commits: checkouts.map(({ commit }) => commit),
    edited: checkouts.length > 0 ? await digestsOfInputs(edited.flat()) : undefined,
    untracked: await digestsOfInputs(await untrackedIn(ofAgent)),
  }
}

async function checkoutAt(folder: Root): Promise<{ top: string; commit: string }[]> {
  const [top, commit] = (await askGit(folder, 'rev-parse', '--show-toplevel', 'HEAD'))?.split('\n') ?? []
  return top && commit ? [{ top, commit }] : []
}

const listed = async (folder: Root, ...args: string[]): Promise<string[]> =>
  (await git(folder, args)).toString().split('\0').filter(Boolean)

const editedIn = async (top: Root): Promise<string[]> =>
  (await listed(top, 'diff', '--name-only', '--no-renames', '-z', 'HEAD')).map((file) => top.resolve(file))

/** Outside a repository, every file. */
async function untrackedIn(folder: Root): Promise<string[]> {
  const files = await listed(folder, 'ls-files', '--others', '--exclude-standard', '-z').catch(() =>
    globSync('**', { cwd: folder.path, ignore: INSTALLED_PACKAGES }),
  )
  return files.filter((file) => !OF_TOOLS.test(file)).map((file) => folder.resolve(file))
}

export async function digestsOf(root: Root, files: string[]): Promise<Digests> {
  const digests: Digests = new Map()
  for (const file of files) digests.set(file, await digestAt(root.resolve(file)).catch(() => 'no such file'))
  return digests
}

/** The same whatever line ends the checkout gave a file. Git lists a folder only if it is a repository itself. */
async function digestAt(path: string): Promise<string> {
  const stats = statSync(path)
  if (stats.isDirectory()) {
    const inner = new Root(path)
    return shortDigestOf(`${await askGit(inner, 'rev-parse', 'HEAD')} ${await askGit(inner, 'diff', 'HEAD')}`)
  }
  if (stats.size > LONGEST_TEXT_FILE) return shortDigestOf(await digestOfFile(path))
  return shortDigestOf((await readFile(path, 'latin1')).replaceAll('\r\n', '\n'))
}
