import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, posix, relative } from 'node:path'
import { isDynamicPattern } from 'tinyglobby'
import type { PlannedCase } from '../../core/plan.ts'
import { isError, type Problem } from '../../core/problem.ts'
import { shownPath } from '../../lib/paths.ts'
import type { Options } from '../../options/options.ts'
import { findEvalSets, type Selection, splitSelector } from '../../plan/find-eval-sets.ts'
import { makePlan } from '../../plan/make-plan.ts'
import { type BaseCommit, blobIdOf, filesUnder, isBeyond, isUnchanged } from './base-commit.ts'

export interface BasePlan {
  cases: PlannedCase[]
  errors: Problem[]
}

/** A temporary copy of some of a commit's files, at the same paths from its own working directory. */
class Copy {
  readonly #root = mkdtempSync(join(tmpdir(), 'adk-gate-base-'))
  readonly #cwd: string

  constructor(repository: string) {
    this.#cwd = join(this.#root, relative(repository, '.'))
    mkdirSync(this.#cwd, { recursive: true })
  }

  write(file: string, content: Buffer | string): void {
    const path = join(this.#cwd, shownPath(file))
    if (relative(this.#root, path).startsWith('..')) return
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, content)
  }

  /** The readers start from the working directory. `step` is synchronous, so nothing else sees the move. */
  inside<T>(step: () => T): T {
    const here = process.cwd()
    process.chdir(this.#cwd)
    try {
      return step()
    } finally {
      process.chdir(here)
    }
  }

  remove(): void {
    rmSync(this.#root, { recursive: true, force: true })
  }
}

const fixedPartOf = (path: string): string =>
  isDynamicPattern(path) ? fixedPartOf(posix.dirname(path)) : path

/** The eval sets that the same arguments find in the base. Empty files do for that, which spares reading them. */
function findInBase(base: BaseCommit, copy: Copy, evalsets: string[], agentFolder: string): Selection[] {
  const given = evalsets.map(splitSelector).map(({ path, caseIds }) => ({ path: shownPath(path), caseIds }))
  for (const { path } of given) {
    const named = [path, join(agentFolder, `${path}.evalset.json`)].filter((file) => blobIdOf(base, file))
    const below = filesUnder(base, fixedPartOf(path)).filter((file) => /\.jsonc?$/i.test(file))
    for (const file of [...named, ...below]) copy.write(file, '')
  }
  const again = given.map(({ path, caseIds }) => (caseIds ? `${path}:${caseIds.join()}` : path))
  const found = copy.inside(() =>
    findEvalSets(again, agentFolder, []).map((selection) => ({
      ...selection,
      path: shownPath(selection.path),
    })),
  )
  return found.filter(({ path }) => blobIdOf(base, path))
}

/** A shell expands a glob before we see it, and then a deleted eval set is simply not named. */
function deletedBeside(base: BaseCommit, files: string[]): Selection[] {
  return [...new Set(files.map((file) => dirname(file)))]
    .flatMap((folder) => filesUnder(base, folder).filter((file) => dirname(file) === folder))
    .filter((file) => /\.(evalset|test)\.json$/.test(file) && !existsSync(file))
    .map((file) => ({ path: shownPath(file) }))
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
  agentPath: string,
  options: Options,
): Promise<BasePlan> {
  const copy = new Copy(base.root)
  const bring = async (file: string): Promise<Buffer | undefined> => {
    const id = isBeyond(base, file) ? undefined : blobIdOf(base, file)
    const content =
      id === undefined ? undefined : isUnchanged(base, file) ? readFileSync(file) : await base.read(id)
    if (content) copy.write(file, content)
    return content
  }
  try {
    const agentFolder = shownPath(agentPath)
    const headFiles = [...new Set(head.map(({ set }) => set.file))]
    const found = [...deletedBeside(base, headFiles), ...findInBase(base, copy, evalsets, agentFolder)]
    const sets = new Map(found.map(({ path, caseIds }) => [path, caseIds]))
    const config = options.config && shownPath(options.config)
    const beside = [...sets.keys()].map((file) => join(dirname(file), 'test_config.json'))
    for (const file of new Set([...sets.keys(), ...(config ? [config] : beside)])) {
      const content = await bring(file)
      for (const named of content ? filesNamedIn(content, dirname(file)) : []) await bring(named)
    }
    // With no earlier version of the config, the cases can still be compared under the present one.
    if (config && !blobIdOf(base, config)) copy.write(config, readFileSync(config))
    if (sets.size === 0) return { cases: [], errors: [] }

    const problems: Problem[] = []
    const plan = copy.inside(() => makePlan([...sets.keys()], agentFolder, { ...options, config }, problems))
    const cases = plan.cases.filter(({ set, id }) => sets.get(set.file)?.includes(id) ?? true)
    return { cases, errors: problems.filter(isError) }
  } finally {
    copy.remove()
  }
}
