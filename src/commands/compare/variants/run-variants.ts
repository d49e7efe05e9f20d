// Runs every variant on one plan, side by side.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { folderOfAgent } from '../../../converse/agents/address.ts'
import { problemsOf } from '../../../core/fault.ts'
import type { Plan, PlannedCase } from '../../../core/plan.ts'
import { stopOnErrors } from '../../../core/problem.ts'
import type { Caller } from '../../../engine/caller.ts'
import { decideCases } from '../../../engine/decide-cases.ts'
import { endLiveRuns, liveRuns } from '../../../engine/live-runs.ts'
import { headerOf } from '../../../engine/load-agent.ts'
import { openModels } from '../../../engine/open-models.ts'
import { Scheduler } from '../../../engine/scheduler.ts'
import { variablesAround } from '../../../engine/secret-sources.ts'
import { openLimits, openServices } from '../../../engine/services.ts'
import { readEnvironment } from '../../../formats/env-file.ts'
import { allFinished } from '../../../lib/all-finished.ts'
import type { Root } from '../../../lib/root.ts'
import { plannedModels } from '../../../plan/check-models.ts'
import { makePlan } from '../../../plan/make-plan.ts'
import { report } from '../../../reports/report.ts'
import { Draft } from '../../../results/draft.ts'
import { RESULTS_FILE } from '../../../results/output-files.ts'
import { OutputFolder } from '../../../results/output-folder.ts'
import { Secrets } from '../../../secrets/secrets.ts'
import { withoutExcuses } from '../../../verdict/track-record/against-record.ts'
import type { LiveComparison } from '../request.ts'
import { variantsOf } from './choices.ts'
import { type Contender, fullNameOf, loadContender, optionsFor, recordingFoldersOf } from './contender.ts'
import { type Entrant, problemsOfVariants, unusedLetters } from './entrant.ts'

/** No model is called unless every variant can start. What is wrong with any goes to the problems of `overall`. */
export async function runVariants(
  request: LiveComparison,
  overall: Draft,
  caller: Caller,
): Promise<Entrant[]> {
  const { root, signal, spool, audience } = caller
  const { problems } = overall

  // Plan. One variant's secrets are hidden in all, since they share their reports.
  const variants = variantsOf(request.agent, request.choices)
  const homes = variants.map((variant) => {
    const agentFolder = folderOfAgent(root, variant.agent)
    return { variant, agentFolder, env: readEnvironment(root, agentFolder) }
  })
  const secrets = new Secrets(
    ...homes.flatMap(({ agentFolder, env }) => variablesAround(root, agentFolder, env)),
  )
  overall.hide(secrets)
  for (const { agent } of variants) secrets.noteVariables({ agent })
  const setup = { root, agentFolder: folderOfAgent(root, request.agent), options: request }
  const whole = makePlan(request.evalsets, setup, problems)
  stopOnErrors(problems)
  const plan = { ...whole, cases: whole.cases.map(withoutExcuses) }

  // Load the variants in turn, since one may need the server that an earlier one starts.
  const limits = openLimits(audience, secrets, request)
  const opened: Pick<Contender, 'variant' | 'services' | 'draft'>[] = []
  try {
    const contenders: Contender[] = []
    for (const { variant, agentFolder, env } of homes) {
      const draft = new Draft(spool, { agent: variant.agent, mistakes: [] })
      draft.hide(secrets)
      const own = { root, agentFolder, options: optionsFor(variant, variants, request) }
      const given = {
        env,
        secrets,
        swaps: variant.swaps,
        sideBySide: variants.length,
        recordingFolders: recordingFoldersOf(variant, request),
      }
      const services = await openServices(own, given, signal, draft.problems, limits)
      opened.push({ variant, services, draft })
      await loadContender({ variant, services, draft }, plan.cases, request.openBase).then(
        (contender) => contenders.push(contender),
        (error: unknown) => draft.problems.push(...problemsOf(error)),
      )
    }
    problems.push(
      ...problemsOfVariants(opened.map(({ variant, draft }) => ({ ...variant, problems: draft.problems }))),
    )
    stopOnErrors(problems)
    return await playAll(contenders, plan, request, overall, caller)
  } finally {
    for (const { draft } of opened) draft[Symbol.dispose]()
    await allFinished(opened.map(async ({ services }) => services[Symbol.asyncDispose]()))
  }
}

/** An earlier comparison may have had more variants, whose reports would pass for this one's. */
async function clearFolders(root: Root, names: (string | undefined)[]): Promise<void> {
  for (const name of names) {
    if (!name || !existsSync(root.resolve(name, RESULTS_FILE))) continue
    const folder = new OutputFolder(root, name)
    await folder.clear().finally(() => folder.release())
  }
}

async function playAll(
  contenders: Contender[],
  plan: Plan,
  { outputDir, ...request }: LiveComparison,
  overall: Draft,
  caller: Caller,
): Promise<Entrant[]> {
  const { root, audience } = caller
  const { cases, parallelism } = plan
  const folderOf = (letter: string): string | undefined => outputDir && join(outputDir, letter.toLowerCase())
  // All have the judges of one agent, and they should be today's.
  const host = contenders.find(({ variant }) => !variant.ref) ?? contenders[0]!
  const models = await openModels(host.agent, plannedModels(cases), host.services, overall.problems)
  stopOnErrors(overall.problems)

  await overall.folder?.clear()
  await clearFolders(root, unusedLetters(contenders.length).map(folderOf))
  for (const contender of contenders) {
    contender.draft.writeTo(root, folderOf(contender.variant.letter))
    await contender.draft.begin(
      { variant: fullNameOf(contender, contenders), ...headerOf(plan, contender) },
      cases,
    )
  }
  audience.planned?.(cases.length * contenders.length, overall.finish({}).problems)

  const scheduler = new Scheduler(request.parallelism ?? parallelism)
  const play = (evalCase: PlannedCase, contender: Contender): Promise<unknown> =>
    decideCases([evalCase], {
      scheduler,
      audience: { decided: (result) => audience.decided?.(result, contender.variant.letter) },
      ...liveRuns({ ...contender, models }),
    }).catch((error: unknown) => contender.draft.problems.push(...problemsOf(error)))
  // They take turns in going first, so that a slow minute or a warm cache favours none.
  const inTurn = (position: number): Contender[] =>
    contenders.map((_, offset) => contenders[(position + offset) % contenders.length]!)
  await Promise.all(cases.flatMap((evalCase, position) => inTurn(position).map((one) => play(evalCase, one))))

  const endings = await Promise.all(contenders.map((contender) => endLiveRuns({ ...contender, models })))
  return Promise.all(
    contenders.map(async ({ variant, draft }, position) => {
      const saved = await report(draft.finish(endings[position]!), draft.folder, { ...caller, audience: {} })
      return {
        letter: variant.letter,
        name: saved.results.variant!,
        results: saved.results,
        folder: saved.outputDir,
      }
    }),
  )
}
