// The agent as it was at a commit. It runs from a temporary copy, with today's dependencies and today's plan.
import { mkdirSync, realpathSync } from 'node:fs'
import { join } from 'node:path'
import { folderOfAgent, splitExport } from '../../converse/agents/address.ts'
import { findAgent, type FoundAgent } from '../../converse/agents/kinds.ts'
import { openAgent } from '../../converse/open-agent.ts'
import type { Agent } from '../../core/agent.ts'
import { type Fault, FaultError, problemsOf } from '../../core/fault.ts'
import type { PlannedCase } from '../../core/plan.ts'
import { collectProblems, InputError } from '../../core/problem.ts'
import { readEnvironment, withKeyFile } from '../../formats/env-file.ts'
import { messageOf, settle } from '../../lib/errors.ts'
import { mapTexts } from '../../lib/json.ts'
import { isWithin, Root } from '../../lib/root.ts'
import { isHttpUrl } from '../../lib/url.ts'
import {
  type CommitMeant,
  type CommitTree,
  type OpenBase,
  shortRef,
} from '../../review/weakening/base/base-commit.ts'
import { openWithGit } from '../../review/weakening/open-with-git.ts'
import { Launcher } from '../../workers/launcher.ts'
import type { Services } from '../services.ts'
import { copyCommit } from './copy-commit.ts'
import { relocated, relocationOf } from './environment.ts'
import { Mirror } from './mirror.ts'
import { faultOfStrays, relocatedAgent } from './relocated-agent.ts'
import { checkApart, filesOfSetups, withMovedSetups } from './setups.ts'

export interface CommitRequest {
  /** As the user named it in the working tree. */
  agent: string
  ref: string
  /** Default: the commit that `ref` names. */
  meant?: CommitMeant
  /** Default: with git. */
  openBase?: OpenBase
}

export interface AgentAtCommit extends Agent {
  /** Its short id. */
  commit: string
}

/** Rejects with an `InputError` if the agent cannot run as it was. Disposing of `services` ends it, and removes the copy. */
export async function openAgentAtCommit(
  { agent, ref, meant = 'itself', openBase = openWithGit }: CommitRequest,
  cases: PlannedCase[],
  services: Services,
): Promise<AgentAtCommit> {
  const { root, signal, launcher } = services
  try {
    if (isHttpUrl(agent))
      throw new Error('It is at a URL, and only an agent with a path can be taken from git.')
    if (launcher.lender) throw new Error("A test's patches would not be in force in it. Use the command.")
    const { tree } = await openBase(root, ref, signal, meant)
    signal.throwIfAborted()
    const mirror = new Mirror(tree.checkout)
    const own: Launcher[] = []
    const opening = openIn(mirror, { agent, tree, cases, services }, own)
    launcher.beforeClosing(async () => {
      await settle(opening)
      await own[0]?.close()
      await mirror.remove()
    })
    return { ...(await opening), commit: shortRef(tree.id) }
  } catch (error) {
    signal.throwIfAborted()
    const problems =
      error instanceof InputError
        ? error.problems
        : [{ severity: 'error' as const, message: messageOf(error) }]
    const lead = `The agent cannot be run as it was at ${shortRef(ref)}.`
    throw new InputError(problems.map((problem) => ({ ...problem, message: `${lead} ${problem.message}` })))
  }
}

interface Opening {
  agent: string
  tree: CommitTree
  cases: PlannedCase[]
  services: Services
}

/** Adds to `launchers` the one that it opens. */
async function openIn(
  mirror: Mirror,
  { agent, tree, cases, services }: Opening,
  launchers: Launcher[],
): Promise<Agent> {
  const { root, secrets, signal } = services
  mirror.linkSurroundings()
  const setupFiles = filesOfSetups(root, cases, folderOfAgent(root, agent))
  for (const file of setupFiles) mirror.copy(file)
  const trees = await copyCommit(tree, mirror, signal)
  // The working directory may be newer than the commit.
  mkdirSync(mirror.twinOf(root.path), { recursive: true })
  const there = new Root(mirror.twinOf(root.path))
  const found = findAt(there, mirror.moved(root.resolve(agent)), trees, mirror)
  checkApart(setupFiles, splitExport(found.location).path, tree, mirror)

  const relocation = relocationOf(trees, mirror)
  const given = readEnvironment(there, folderOfAgent(there, found.location))
  const noteVariables = (variables: NodeJS.ProcessEnv): void =>
    secrets.noteVariables(withKeyFile(there, variables))
  noteVariables(given)
  const env = relocated(given, relocation, mirror)
  const launcher = await Launcher.open(there, env, noteVariables, { parent: services.launcher })
  launchers.push(launcher)

  const strayed = (): Fault | undefined => faultOfStrays(root, relocation.strays)
  const moved = cases.map((evalCase) => withMovedSetups(evalCase, mirror))
  const opened = await settle(
    openAgent(found, moved, { ...services, root: there, env, launcher, standby: undefined }),
  )
  const fault = strayed()
  if (fault) throw new InputError(problemsOf(new FaultError(fault)))
  if ('result' in opened) return relocatedAgent(opened.result, mirror, strayed)
  throw new InputError(mapTexts(problemsOf(opened.error), (text) => mirror.unmoved(text)))
}

/** Only one that git holds will do: any other has come from the working tree. */
function findAt(there: Root, agent: string, trees: CommitTree[], mirror: Mirror): FoundAgent {
  const copy = mirror.twinOf(mirror.checkout)
  if (!isWithin(copy, agent))
    throw new Error('It is not in this repository. Run from a folder of its own repository.')
  const found = collectProblems([], () => findAgent(there, agent))
  const path = found && splitExport(found.location).path
  const real = path && realpathSync(path)
  const isInGit = ({ checkout, files }: CommitTree): boolean =>
    [...files.keys()].some((name) => isWithin(real!, mirror.twinOf(join(checkout, name))))
  if (found && real && isWithin(copy, real) && trees.some(isInGit)) return found
  throw InputError.of(
    'That commit has no agent here. If this is a build that git ignores, name its source. If it has moved, only later commits can be run.',
    { file: there.show(splitExport(agent).path) },
  )
}
