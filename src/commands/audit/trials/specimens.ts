// Which conversation of each case is spoiled: the first that passes today's checks.
import { savedTranscript } from '../../../converse/saved.ts'
import { watchSaved } from '../../../converse/watching.ts'
import { refOf } from '../../../core/case-ref.ts'
import { faultText, NOT_SAVED } from '../../../core/fault.ts'
import type { PlannedCase } from '../../../core/plan.ts'
import { InputError } from '../../../core/problem.ts'
import { type Transcript, transcriptSchema } from '../../../core/transcript.ts'
import { Mask } from '../../../secrets/mask.ts'
import type { RealRun } from '../../../spoil/spoiling.ts'
import type { SavedPlan } from '../../saved/plan-saved.ts'
import type { UnauditedCase } from '../report/audit-result.ts'
import { type TrialScorer, faultAmong, metricsByCost } from './trial-scorer.ts'

export interface Specimen extends RealRun {
  /** Of its run, among the case's. */
  index: number
  /** Every saved run that reached its end, also one that fails. This may read the disk. */
  realRuns(): Transcript[]
}

const FAILS = 'None of its runs passes every metric.'

async function specimenOf(
  evalCase: PlannedCase,
  { saved }: SavedPlan,
  masked: (transcript: Transcript) => Transcript,
  scorer: TrialScorer,
): Promise<Specimen | UnauditedCase> {
  const { builtIn, custom, judged } = metricsByCost(evalCase)
  const runs = saved
    .runsOf(evalCase)
    .map((read) => () => savedTranscript(masked(read()), evalCase, scorer.inventory))
  const realRuns = (): Transcript[] => runs.map((read) => read()).filter(({ crash }) => !crash)
  const reasons: string[] = []
  for (const [index, read] of runs.entries()) {
    const transcript = read()
    const scores = Object.values(await scorer.score(evalCase, [...builtIn, ...custom, ...judged], transcript))
    // What a judge said of the real run is not paid for again here.
    const isRejected = judged.some(({ name }) => saved.failedMetrics(evalCase, index).includes(name))
    const fails = isRejected || scores.some(({ status }) => status === 'FAILED')
    const fault = transcript.crash ?? faultAmong(scores)
    if (!fails && !fault)
      return { evalCase, transcript, index, realRuns: runs.length > 1 ? realRuns : () => [transcript] }
    reasons.push(fails ? FAILS : faultText(fault!))
  }
  const fails = reasons.includes(FAILS)
  return {
    ...refOf(evalCase),
    fails,
    reason: fails ? FAILS : (reasons[0] ?? faultText(NOT_SAVED)),
  }
}

/** A secret that was spoiled could no longer be found, so ADK's own files are masked first, as results.json has been. */
function maskingOf({ saved, cases, secrets }: SavedPlan): (transcript: Transcript) => Transcript {
  if (saved.isMasked) return (transcript) => transcript
  for (const evalCase of cases)
    for (const read of saved.runsOf(evalCase)) watchSaved(secrets.forRun(evalCase), read())
  const mask = new Mask(secrets)
  return (transcript) => mask.freeTextIn(transcriptSchema, transcript)
}

/** Rejects with an `InputError` if there is none. */
export async function chooseSpecimens(
  planned: SavedPlan,
  scorer: TrialScorer,
): Promise<{ specimens: Specimen[]; unaudited: UnauditedCase[] }> {
  const masked = maskingOf(planned)
  const chosen = await scorer.each(planned.cases, (evalCase) => specimenOf(evalCase, planned, masked, scorer))
  const specimens = chosen.filter((one) => 'transcript' in one)
  const unaudited = chosen.filter((one) => 'reason' in one)
  if (specimens.length > 0) return { specimens, unaudited }
  const [first] = unaudited.toSorted((a, b) => Number(a.fails) - Number(b.fails))
  const why =
    first?.fails === false
      ? `For ${first.id}: ${first.reason}`
      : 'Make a case pass with "adk-gate eval" first.'
  throw InputError.of(`No saved conversation passes, so there is nothing to spoil. ${why}`)
}
