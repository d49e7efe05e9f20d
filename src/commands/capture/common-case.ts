// `capture --num-runs`: one case that all the runs of a conversation pass.
import { getText } from '../../core/content.ts'
import { faultText } from '../../core/fault.ts'
import type { Criterion, PlannedCase } from '../../core/plan.ts'
import { blocks, valueOf } from '../../core/score.ts'
import type { Transcript } from '../../core/transcript.ts'
import { criterionFor } from '../../formats/criteria.ts'
import type { NewCase } from '../../formats/eval-sets/append.ts'
import { snakeCase } from '../../lib/casing.ts'
import { listSome } from '../../lib/wording.ts'
import type { GatedConfig } from '../../plan/configs.ts'
import { canBlock } from '../../plan/settings/by-metric.ts'
import { builtInMetric } from '../../score/metrics.ts'
import { responseMatch } from '../../score/reference/response-match.ts'
import { toolTrajectory } from '../../score/reference/trajectory.ts'
import { formatScore } from '../../text/score-text.ts'
import { callsSeenBy } from '../expectations.ts'
import { mostTypical, thresholdBelow } from './common-answer.ts'
import { commonCalls, type Variation } from './common-calls.ts'
import { planNewCase, rehearse } from './rehearse.ts'

export interface CommonCase extends NewCase {
  variations?: Variation[]
  /** What else the user should know about the case, in sentences. */
  remarks?: string[]
}

const comparesCalls = (criterion: Criterion): boolean => builtInMetric(criterion)?.compares === 'calls'

const comparesWords = (criterion: Criterion): boolean => builtInMetric(criterion) === responseMatch

/** A key that would be empty is left out. */
function filled(fields: Record<string, object | undefined>): object | undefined {
  const entries = Object.entries(fields).filter(([, value]) => Object.keys(value ?? {}).length > 0)
  return entries.length > 0
    ? Object.fromEntries(entries.map(([key, value]) => [snakeCase(key), value]))
    : undefined
}

/** What the case must say of `response_match_score` so that every run passes it. */
async function answerSettings(
  planned: PlannedCase,
  runs: Transcript[],
): Promise<{ thresholds?: object; skip?: object; remark?: string }> {
  const criterion = planned.criteria.find(comparesWords)
  const scores = criterion ? await rehearse(planned, criterion, runs) : []
  if (!criterion || !scores.some(blocks)) return {}
  const { name } = criterion
  const lowest = Math.min(...scores.map((score) => valueOf(score) ?? 0))
  const threshold = thresholdBelow(lowest)
  const why = `one of the ${runs.length} captured runs scored ${formatScore(lowest)}`
  return threshold === undefined
    ? {
        skip: [{ metric: name, reason: `The answers have too few words in common: ${why}.` }],
        remark: `The case skips ${name}, since ${why}. A judge, such as final_response_match_v2, can compare what answers mean.`,
      }
    : {
        thresholds: { [name]: threshold },
        remark: `The case lowers the threshold of ${name} from ${criterion.threshold} to ${threshold}, since ${why}.`,
      }
}

async function firstFailure(
  planned: PlannedCase,
  criteria: Criterion[],
  runs: Transcript[],
): Promise<string | undefined> {
  for (const criterion of criteria) {
    const scores = await rehearse(planned, criterion, runs)
    const run = scores.findIndex(blocks)
    if (run < 0) continue
    const score = scores[run]!.turns.find(blocks) ?? scores[run]!
    const why =
      score.status === 'NOT_EVALUATED' ? faultText(score.fault) : 'reason' in score ? score.reason : ''
    return `run ${run + 1} of ${runs.length} would not pass ${criterion.name}. ${why}`
  }
  return undefined
}

/** `asked` is the conversation as it was planned, and no run has crashed. Returns the case, or why there can be none. */
export async function commonCase(
  asked: PlannedCase,
  runs: Transcript[],
  config: GatedConfig,
): Promise<CommonCase | string> {
  const callMetric = asked.criteria.find(comparesCalls) ?? criterionFor(toolTrajectory, 1)
  const callsUnseen = runs.some((run) => run.callsUnseen)
  const byTurn = asked.turns.map((_, turn) => runs.map(({ turns }) => turns[turn]!))
  const made = byTurn.map((ofRuns) =>
    ofRuns.map((one) => (callsUnseen ? [] : callsSeenBy(callMetric, undefined, one))),
  )
  const { calls, leeway, variations, required, steadyArguments } = commonCalls(made, callMetric)
  if (required === 0 && leeway.optionalCalls.length > 0) {
    const varied = variations
      .filter(({ kind }) => kind === 'optional')
      .map(({ text }) => text.replace(/_\d+: (.*)/, ' ($1)'))
    return `no call was made in all ${runs.length} runs, so an agent that calls nothing would pass. These varied: ${listSome(varied, 5)}. Make the prompt more specific, or write the case by hand with rules or a judge.`
  }

  const turns = byTurn.map((ofRuns, turn) => {
    const answers = ofRuns.map(({ finalResponse }) => getText(finalResponse))
    const [kept, different] = [mostTypical(answers), new Set(answers).size]
    if (different > 1)
      variations.push({
        turn,
        kind: 'answer',
        text: `kept the most typical: ${different} wordings in ${runs.length} runs`,
      })
    return {
      message: ofRuns[0]!.userContent,
      answer: answers[kept],
      calls: callsUnseen ? undefined : calls[turn],
    }
  })
  const trajectory = filled(leeway)
  const planned = planNewCase({ turns, gate: filled({ trajectory }) }, config)
  if (typeof planned === 'string') return `the case would have an error. ${planned}`

  const { remark, ...ofAnswers } = await answerSettings(planned, runs)
  const newCase = { turns, gate: filled({ trajectory, ...ofAnswers }) }
  const final = planNewCase(newCase, config)
  if (typeof final === 'string') return `the case would have an error. ${final}`
  const blocking = final.criteria.filter(canBlock)
  const allArgumentsAreFree = steadyArguments === 0 && Object.keys(leeway.freeArgs).length > 0
  if (ofAnswers.skip && (required === 0 || allArgumentsAreFree) && blocking.every(comparesCalls)) {
    const left = required === 0 ? 'nothing else' : 'since every argument varied too, only the names of tools'
    return `the answers of the ${runs.length} runs have too few words in common for ${responseMatch.name}, and ${left} would be checked. Make the prompt more specific, or add a rule or a judge to the config.`
  }

  const rehearsed = blocking.filter(
    (criterion) => comparesWords(criterion) || (comparesCalls(criterion) && !callsUnseen),
  )
  const failure = await firstFailure(final, rehearsed, runs)
  if (failure) return failure
  const untried = blocking.filter((criterion) => !rehearsed.includes(criterion)).map(({ name }) => name)
  const remarks = [remark, untried.length > 0 && `The runs were not scored by ${untried.join(', ')}.`]
  return { ...newCase, variations, remarks: remarks.filter((one) => typeof one === 'string') }
}
