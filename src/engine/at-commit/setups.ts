// A `gate.setup` belongs to the plan, and so is today's. It runs from the mirror, so that it patches the commit's modules.
import { readFileSync } from 'node:fs'
import { basename, dirname, join, parse } from 'node:path'
import { globSync } from 'tinyglobby'
import type { PlannedCase } from '../../core/plan.ts'
import { INSTALLED_PACKAGES } from '../../lib/expand.ts'
import { escapeRegExp } from '../../lib/regexp.ts'
import { isWithin, Root } from '../../lib/root.ts'
import { type CommitTree, matcherOfBlobs } from '../../review/weakening/base/base-commit.ts'
import { locateFunction } from '../../workers/locate.ts'
import { isFile, type Mirror } from './mirror.ts'

const filesBelow = (cwd: string, pattern: string): string[] =>
  globSync(pattern, { cwd, ignore: [...INSTALLED_PACKAGES, '**/__pycache__'] }).map((name) => join(cwd, name))

/** Each setup's file. If that is in a config's folder that holds no agent, its helpers and data there count too. */
export function filesOfSetups(root: Root, cases: PlannedCase[], agentFolder: string): string[] {
  const folders = new Set<string>()
  const files = new Set<string>()
  for (const code of cases.flatMap(({ setup = [] }) => setup)) {
    const { file, root: folder = '' } = locateFunction(root, code).address
    if (file) files.add(file)
    if (folder === code.searchPath[0] && !isWithin(folder, agentFolder)) folders.add(folder)
  }
  return [...new Set([...files, ...[...folders].flatMap((folder) => filesBelow(folder, '**'))])]
}

/** Throws if the agent imports one of these files, and the commit has another version of it. */
export function checkApart(files: string[], agentFile: string, tree: CommitTree, mirror: Mirror): void {
  const checkout = new Root(tree.checkout)
  const folder = isFile(agentFile) ? dirname(agentFile) : agentFile
  const own = new Set(files.map((file) => mirror.twinOf(file)))
  for (const file of files.filter((one) => /\.(py|[cm]?[jt]sx?)$/.test(one))) {
    const id = tree.files.get(checkout.show(file))
    if (!id || matcherOfBlobs(readFileSync(file))(id)) continue
    const { name, dir } = parse(file)
    const module = escapeRegExp(['index', '__init__'].includes(name) ? basename(dir) : name)
    const importing = new RegExp(String.raw`\b(import|from|require)\b.*(?<![\w-])${module}(?![\w-])`)
    const importers = filesBelow(folder, '**/*.{py,js,mjs,cjs,ts,mts,cts}').filter(
      (one) => !own.has(one) && !/(^|[._])(conftest|test|spec)[._]/.test(basename(one)),
    )
    if (
      mirror.twinOf(file) === agentFile ||
      importers.some((one) => importing.test(readFileSync(one, 'utf8')))
    )
      throw new Error(
        `${checkout.show(file)} has changed, and is code both of "gate.setup", which is today's, and of the agent. Move the setup to a file of its own.`,
      )
  }
}

export const withMovedSetups = (evalCase: PlannedCase, mirror: Mirror): PlannedCase => ({
  ...evalCase,
  setup: evalCase.setup?.map((code) => ({
    ...code,
    searchPath: code.searchPath.map((folder) => mirror.moved(folder)),
  })),
})
