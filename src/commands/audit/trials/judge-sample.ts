// Asks the judges about some of the spoilings that nothing else has caught.
import { caseKey } from '../../../core/case-ref.ts'
import type { Fault } from '../../../core/fault.ts'
import type { ModelRequest, Models } from '../../../core/model.ts'
import { storedRun } from '../../../core/stored-case.ts'
import type { Services } from '../../../engine/services.ts'
import { digestOf } from '../../../lib/digest.ts'
import { groupBy } from '../../../lib/group-by.ts'
import { stringifyJson } from '../../../lib/json.ts'
import { shuffled } from '../../../lib/shuffled.ts'
import type { ModelClient } from '../../../models/client.ts'
import { DEFAULT_JUDGE_SAMPLE } from '../../../options/options.ts'
import { type TrialScorer, faultAmong, metricsByCost, type ScoresByMetric } from './trial-scorer.ts'
import { type Trial, verdictOn } from './trials.ts'

const FAILS_UNSPOILED: Fault = {
  cause: 'judge',
  message: 'The judge fails the real conversation too, so its verdict on a spoiled one shows nothing.',
  remedy: 'See how far it can be trusted with "adk-gate calibrate".',
}

/** Each spoiling draws a lot from a digest of what it is, so the same results always give the same sample. */
export const sampleForJudges = (trials: Trial[], size = DEFAULT_JUDGE_SAMPLE): Trial[] =>
  shuffled(
    trials.filter(({ outcome }) => outcome === 'unjudged'),
    ({ specimen, spoiling }) => stringifyJson([caseKey(specimen.evalCase), spoiling]),
  ).slice(0, size)

/** A turn that a spoiling leaves alone is paid for once, and keeps the verdict that it had in the real conversation. */
function askingOnce(models: Models): Models {
  const answers = new Map<string, Promise<unknown>>()
  return {
    ask<T>(request: ModelRequest, read: (reply: string) => T): Promise<T> {
      const key = digestOf(stringifyJson(request))
      if (!answers.has(key)) answers.set(key, models.ask(request, read))
      return answers.get(key) as Promise<T>
    },
  }
}

/** Gives each trial of the sample its outcome. */
export async function askJudges(
  sample: Trial[],
  scorer: TrialScorer,
  client: ModelClient,
  services: Services,
): Promise<void> {
  const { ledger, recordings, signal } = services
  const byCase = groupBy(sample, ({ specimen }) => caseKey(specimen.evalCase))
  await scorer.each(byCase, async (trials) => {
    const { specimen } = trials[0]
    const { evalCase, transcript, index } = specimen
    await using tab = await ledger.open(evalCase)
    const models = askingOnce(client.forRun(signal, { tab, tape: recordings?.tape(evalCase, index) }))
    const judge = (conversation = transcript): Promise<ScoresByMetric> =>
      scorer.score(evalCase, metricsByCost(evalCase).judged, conversation, models)

    const scores = await judge()
    const ofReal = Object.values(scores)
    const doubt = ofReal.some(({ status }) => status === 'FAILED') ? FAILS_UNSPOILED : faultAmong(ofReal)
    const outcomeOf = async (trial: Trial): Promise<Partial<Trial>> =>
      doubt
        ? { outcome: 'unscored', fault: doubt }
        : verdictOn(evalCase, await judge(trial.spoiling.spoil()), trial)
    await Promise.all(trials.map(async (trial) => Object.assign(trial, await outcomeOf(trial))))
    const runs = [storedRun({ status: 'PASSED', transcript, scores })]
    await recordings?.close(evalCase, { runs }, { agentRan: false })
  })
}
