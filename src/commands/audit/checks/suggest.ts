// For each missed spoiling, a check that catches it and that every real run passes.
import { dirname } from 'node:path'
import { caseKey } from '../../../core/case-ref.ts'
import type { JsonNode } from '../../../formats/json-node.ts'
import { distinct } from '../../../lib/group-by.ts'
import { stringifyJson } from '../../../lib/json.ts'
import type { Transcript } from '../../../core/transcript.ts'
import { makePlan } from '../../../plan/make-plan.ts'
import { incidentalTools } from '../../../spoil/allowances.ts'
import type { SavedPlan } from '../../saved/plan-saved.ts'
import type { TrialScorer } from '../trials/trial-scorer.ts'
import type { Specimen } from '../trials/specimens.ts'
import type { Trial } from '../trials/trials.ts'
import { OF_ALL_CASES, type Proposal, proposalsFor } from './proposals.ts'
import { type Amendment, filesWith, placerFor } from './user-files.ts'
import { verify } from './verify.ts'

export interface Suggestion extends Amendment, Pick<Proposal, 'home'> {
  /** The spoiling that it was chosen for. */
  trial: Trial
}

export interface Suggested {
  suggestions: Suggestion[]
  /** The missed spoilings that the checks catch together. */
  closed: Set<Trial>
  /** By absolute path, the text of the files with the checks in them. */
  amendedFiles: Map<string, string>
}

/** A long answer has many phrases, and if the best of them will not do, the others are no better. */
const MOST_TRIED = 16

/** A check in a config holds for every case that has that config, also for those of which there is no passing run here. */
function coversItsConfigs(specimens: Specimen[], { setup }: SavedPlan): boolean {
  const audited = new Set(specimens.map(({ evalCase }) => caseKey(evalCase)))
  const files = distinct(specimens.map(({ evalCase }) => evalCase.set.file))
  const near = distinct([
    ...files,
    ...files.map((file) => dirname(file)),
    ...(setup.options.config ? [dirname(setup.options.config)] : []),
  ])
  return makePlan(near, setup, []).cases.every((evalCase) => audited.has(caseKey(evalCase)))
}

export async function suggestChecks(
  trials: Trial[],
  specimens: Specimen[],
  planned: SavedPlan,
  scorer: TrialScorer,
): Promise<Suggested> {
  const missed = trials.filter(({ outcome }) => outcome === 'missed')
  if (missed.length === 0) return { suggestions: [], closed: new Set(), amendedFiles: new Map() }
  const place = placerFor(planned.setup)
  const suite = { root: planned.setup.root, incidental: distinct(specimens.flatMap(incidentalTools)) }
  const tried = new Map<JsonNode, Map<string, Promise<boolean>>>()

  async function gives(
    status: string,
    { evalCase }: Specimen,
    proposal: Proposal,
    transcript: Transcript,
  ): Promise<boolean> {
    const checked = proposal.applyTo(evalCase)
    const scores = checked ? Object.values(await scorer.score(checked, checked.criteria, transcript)) : []
    return scores[0]?.status === status
  }

  async function passesRealRuns(proposal: Proposal, concerned: Specimen[]): Promise<boolean> {
    for (const specimen of concerned)
      for (const run of specimen.realRuns())
        if (!(await gives('PASSED', specimen, proposal, run))) return false
    return true
  }

  /** Many spoilings lead to the same proposal, above all to one for the config. */
  function holds(proposal: Proposal, node: JsonNode, specimen: Specimen): Promise<boolean> {
    const known = tried.get(node) ?? new Map<string, Promise<boolean>>()
    const key = stringifyJson(proposal.addition)
    const concerned = (): Specimen[] =>
      proposal.home === 'case'
        ? [specimen]
        : specimens.filter(({ evalCase }) => place(evalCase, proposal) === node)
    tried.set(node, known.set(key, known.get(key) ?? passesRealRuns(proposal, concerned())))
    return known.get(key)!
  }

  async function suggestFor(trial: Trial, homes: Proposal['home'][]): Promise<Suggestion[]> {
    const { specimen, spoiling } = trial
    // One simulated conversation shows next to nothing of what the next will be like.
    if (
      specimen.evalCase.scenario &&
      !OF_ALL_CASES.includes(spoiling.slip) &&
      specimen.realRuns().length === 1
    )
      return []
    const spoiled = spoiling.spoil()
    let left = MOST_TRIED
    for (const proposal of proposalsFor(specimen, spoiling, suite)) {
      const { home, addition } = proposal
      const node = homes.includes(home) && place(specimen.evalCase, proposal)
      if (
        node &&
        (await holds(proposal, node, specimen)) &&
        (await gives('FAILED', specimen, proposal, spoiled))
      )
        return [{ trial, home, node, addition }]
      if (--left === 0) break
    }
    return []
  }

  async function attempt(homes: Proposal['home'][]): Promise<Suggested> {
    const all = (await scorer.each(missed, (trial) => suggestFor(trial, homes))).flat()
    const { closed, harmed } = await verify(filesWith(all), specimens, missed, planned, scorer)
    // A change to the config cannot be taken back for one case alone.
    if (harmed.size > 0 && all.some(({ home }) => home === 'config')) return attempt(['case'])
    const helped = new Set([...closed].map(({ specimen }) => specimen))
    const suggestions = all.filter(({ trial }) => helped.has(trial.specimen))
    return { suggestions, closed, amendedFiles: filesWith(suggestions) }
  }

  return attempt(coversItsConfigs(specimens, planned) ? ['config', 'case'] : ['case'])
}
