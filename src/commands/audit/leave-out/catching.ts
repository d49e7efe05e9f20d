// The rule by which a case has caught an omission, and the search for one that does.
import { allFinished } from '../../../lib/all-finished.ts'

/**
 * A case must block so many times in a row with the omission, and pass as often without it. One that passes with the
 * chance p either way does that with the chance p⁴(1 − p)⁴, which is at most 1 in 256.
 */
export const CONFIRMATIONS = 4

/** The cases of one omission are tried in batches that double up to this size, so an early catch wastes little. */
const LARGEST_BATCH = 16

/** What the gate's rule made of one case, once. */
export type CaseTrial =
  | { outcome: 'passed' | 'blocked' }
  /** The omission was not in the case's requests, and its saved runs did not have it either. */
  | { outcome: 'unaffected' }
  /** `not tried` means that the budget was spent or the command interrupted. */
  | { outcome: 'unclear' | 'not tried'; why: string }

export interface CaseTrials<Case> {
  withOmission(one: Case): Promise<CaseTrial>
  /** The nth trial of the case with nothing left out, counting from 0. */
  control(one: Case, nth: number): Promise<CaseTrial>
}

export type Search<Case> =
  | { outcome: 'protected'; by: Case }
  /** Those that `wavered` blocked at first, and then passed with the omission. */
  | { outcome: 'unprotected'; wavered: Case[] }
  | { outcome: 'unclear' | 'not tried'; at: Case; why: string }

const UNSTEADY = 'It blocks with this left out, but does not always pass with nothing left out either.'

/** For a case that has blocked once. It is `blocked` only if that is a catch. */
async function confirm<Case>(one: Case, trials: CaseTrials<Case>): Promise<CaseTrial> {
  for (let made = 1; made < CONFIRMATIONS; made++) {
    const trial = await trials.withOmission(one)
    if (trial.outcome !== 'blocked') return trial
  }
  for (let nth = 0; nth < CONFIRMATIONS; nth++) {
    const control = await trials.control(one, nth)
    if (control.outcome !== 'passed')
      return 'why' in control ? control : { outcome: 'unclear', why: UNSTEADY }
  }
  return { outcome: 'blocked' }
}

/** Goes through the cases in their order, until one has caught the omission. */
export async function searchForCatch<Case>(cases: Case[], trials: CaseTrials<Case>): Promise<Search<Case>> {
  const wavered: Case[] = []
  let doubt: Search<Case> | undefined
  for (let done = 0, size = 1; done < cases.length; done += size, size = Math.min(2 * size, LARGEST_BATCH)) {
    const batch = cases.slice(done, done + size)
    const firsts = await allFinished(batch.map((one) => trials.withOmission(one)))
    for (const [position, first] of firsts.entries()) {
      const one = batch[position]!
      const trial = first.outcome === 'blocked' ? await confirm(one, trials) : first
      if (trial.outcome === 'blocked') return { outcome: 'protected', by: one }
      if (trial.outcome === 'not tried') return { ...trial, at: one }
      if (trial.outcome === 'unclear') doubt ??= { ...trial, at: one }
      else if (first.outcome === 'blocked') wavered.push(one)
    }
  }
  return doubt ?? { outcome: 'unprotected', wavered }
}
