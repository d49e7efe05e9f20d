import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, posix, relative } from 'node:path'
import { isDynamicPattern } from 'tinyglobby'
import type { PlannedCase } from '../../core/plan.ts'
import { isError, type Problem } from '../../core/problem.ts'
import { foldersUpFrom, isWithin, Root } from '../../lib/root.ts'
import { findEvalSets, type Selection, splitSelector } from '../../plan/find-eval-sets.ts'
import { makePlan } from '../../plan/make-plan.ts'
import type { PlanSetup } from '../../plan/setup.ts'
import type { BaseCommit } from './base-commit.ts'

export interface BasePlan {
  cases: PlannedCase[]
  errors: Problem[]
}

/** A temporary copy of some of a commit's files, at the same paths from a root of its own. */
class CommitCopy implements Disposable {
  readonly root: Root
  readonly #checkout = realpathSync(mkdtempSync(join(tmpdir(), 'adk-gate-base-')))

  constructor(rootInCheckout: string) {
    const folder = join(this.#checkout, rootInCheckout)
    mkdirSync(folder, { recursive: true })
    this.root = new Root(folder)
  }

  write(file: string, content: Buffer | string): void {
    const path = this.root.resolve(file)
    if (!isWithin(this.#checkout, path)) return
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, content)
  }

  [Symbol.dispose](): void {
    rmSync(this.#checkout, { recursive: true, force: true })
  }
}

const fixedPartOf = (path: string): string =>
  isDynamicPattern(path) ? fixedPartOf(posix.dirname(path)) : path

/** The eval sets that the same arguments find in the base. Empty files do for that, which spares reading them. */
function findInBase(
  base: BaseCommit,
  copy: CommitCopy,
  given: Selection[],
  agentFolder: string,
): Selection[] {
  for (const { path } of given) {
    const named = [path, join(agentFolder, `${path}.evalset.json`)].filter((file) => base.has(file))
    const below = base.filesUnder(fixedPartOf(path)).filter((file) => /\.jsonc?$/i.test(file))
    for (const file of [...named, ...below]) copy.write(file, '')
  }
  const again = given.map(({ path, caseIds }) => (caseIds ? `${path}:${caseIds.join()}` : path))
  return findEvalSets(again, { root: copy.root, agentFolder: copy.root.resolve(agentFolder) }, [])
    .map((selection) => ({ ...selection, path: copy.root.show(selection.path) }))
    .filter(({ path }) => base.has(path))
}

/** A shell expands a glob before we see it, and then a deleted eval set is simply not named. */
function deletedBeside(root: Root, base: BaseCommit, files: string[]): Selection[] {
  return [...new Set(files.map((file) => dirname(file)))]
    .flatMap((folder) => base.filesUnder(folder).filter((file) => dirname(file) === folder))
    .filter((file) => /\.(evalset|test)\.json$/.test(file) && !existsSync(root.resolve(file)))
    .map((file) => ({ path: root.show(file) }))
}

/** The files of artifacts, which the plan takes in. */
const filesNamedIn = (content: Buffer, folder: string): string[] =>
  [...new Set(content.toString().match(/(?<="file"\s*:\s*")[^"\n\0]{1,255}(?=")/g))].map((name) =>
    join(folder, name),
  )

/** The plan that the same arguments make of the base, read by the same readers. */
export async function planOfBase(
  base: BaseCommit,
  head: PlannedCase[],
  evalsets: string[],
  { root, options, ...setup }: PlanSetup,
): Promise<BasePlan> {
  // The root is above the checkout if that is in a subfolder of the workspace.
  const top = foldersUpFrom(root.path).find((folder) => isWithin(folder, base.checkout)) ?? root.path
  using copy = new CommitCopy(relative(top, root.path))
  async function bring(file: string): Promise<Buffer | undefined> {
    const content = await base.read(file)
    if (content) copy.write(file, content)
    return content
  }

  const agentFolder = root.show(setup.agentFolder)
  const given = evalsets
    .map((argument) => splitSelector(root, argument))
    .map(({ path, caseIds }) => ({ path: root.show(path), caseIds }))
  const headFiles = [...new Set(head.map(({ set }) => set.file))]
  const found = [...deletedBeside(root, base, headFiles), ...findInBase(base, copy, given, agentFolder)]
  const sets = new Map(found.map(({ path, caseIds }) => [path, caseIds]))
  if (sets.size === 0) return { cases: [], errors: [] }

  const config = options.config && root.show(options.config)
  const beside = [...sets.keys()].map((file) => join(dirname(file), 'test_config.json'))
  for (const file of new Set([...sets.keys(), ...(config ? [config] : beside)])) {
    const content = await bring(file)
    for (const named of content ? filesNamedIn(content, dirname(file)) : []) await bring(named)
  }
  // With no earlier version of the config, the cases can still be compared under the present one.
  if (config && !base.has(config)) copy.write(config, readFileSync(root.resolve(config)))

  const problems: Problem[] = []
  const inCopy = {
    root: copy.root,
    agentFolder: copy.root.resolve(agentFolder),
    options: { ...options, config },
  }
  const { cases } = makePlan([...sets.keys()], inCopy, problems)
  return {
    cases: cases.filter(({ set, id }) => sets.get(set.file)?.includes(id) ?? true),
    errors: problems.filter(isError),
  }
}
