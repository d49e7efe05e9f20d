import type { MetricResult, RunResult } from '../../core/case-result.ts'
import { type Content, getText, type Part } from '../../core/content.ts'
import { getAllToolCalls, type Invocation, withoutNestedEvents } from '../../core/invocation.ts'
import { callToApprove, isAboutApproval } from '../../core/requests.ts'
import type { MetricScore, TurnScore } from '../../core/score.ts'
import type { StoredCase } from '../../core/stored-case.ts'
import { stringifyJson } from '../../lib/json.ts'
import { clip } from '../../lib/wording.ts'
import { builtInMetric } from '../../score/metrics.ts'
import { formatCall } from '../../text/call-text.ts'
import { barOfRun, formatScore, formatSeconds, scoreText } from '../../text/score-text.ts'
import type { RunView, ScoreView, TurnView } from './page/view.ts'

/** A tool may return megabytes, which results.json keeps. */
const LONGEST_STEP = 10_000

const attachmentOf = ({ inlineData, fileData }: Part): string | undefined =>
  (inlineData ?? fileData) && `[${fileData?.fileUri ?? inlineData?.mimeType ?? 'file'}]`

const shownText = (content: Content | undefined): string =>
  [getText(content), ...(content?.parts ?? []).map(attachmentOf)].filter(Boolean).join('\n')

function stepOf(part: Part): [kind: string, text: string | undefined] {
  const { functionCall, functionResponse, executableCode, codeExecutionResult } = part
  const asked = functionCall && callToApprove(functionCall)
  if (asked) return ['asks for approval of', formatCall(asked)]
  if (functionResponse && isAboutApproval(functionResponse))
    return ['decides', stringifyJson(functionResponse.response)]
  if (functionCall) return ['calls', formatCall(functionCall)]
  if (functionResponse)
    return [`gets from ${functionResponse.name}`, stringifyJson(functionResponse.response)]
  if (executableCode) return ['runs', executableCode.code]
  if (codeExecutionResult) return ['gets', codeExecutionResult.output]
  return [part.thought ? 'thinks' : 'says', part.text ?? attachmentOf(part)]
}

const stepsOf = ({ intermediateData }: Invocation): TurnView['steps'] =>
  intermediateData.invocationEvents.flatMap(({ author, content, nested, node }) =>
    [
      ...(node?.output === undefined
        ? []
        : [[`gets from ${node.name}`, stringifyJson(node.output)] as const]),
      ...(content?.parts ?? []).map(stepOf),
    ].flatMap(([kind, text]) =>
      text
        ? [{ author: nested ? `${author}, inside a tool,` : author, kind, text: clip(text, LONGEST_STEP) }]
        : [],
    ),
  )

const callsOf = (turn: Invocation): string =>
  getAllToolCalls(withoutNestedEvents(turn).intermediateData).map(formatCall).join('\n')

/** Only a metric knows which differences the case allows, such as an optional call that was not made. */
function callsAsCompared(
  scored: { metric: MetricResult; score: MetricScore }[],
  turn: number,
): TurnView['calls'] | undefined {
  const lists = scored.flatMap(({ metric, score }) => {
    const own = builtInMetric(metric)?.compares === 'calls' ? score.turns[turn] : undefined
    return own && 'value' in own && own.actual ? { expected: own.expected, actual: own.actual } : []
  })
  return lists.find(({ expected, actual }) => expected !== actual) ?? lists[0]
}

const timingOf = ({ duration, modelDuration, toolDuration }: Invocation): string =>
  Object.entries({ total: duration, model: modelDuration, tools: toolDuration })
    .flatMap(([part, seconds]) => (seconds === undefined ? [] : `${part} ${formatSeconds(seconds)}`))
    .join(' · ')

function scoreView(metric: MetricResult, score: TurnScore): ScoreView {
  const view = { name: metric.name, status: score.status, text: scoreText(score, barOfRun(metric)) }
  if (score.status === 'NOT_APPLICABLE') return view
  if (score.status === 'NOT_EVALUATED') return { ...view, reason: score.fault.message }
  const parts = Object.entries(score.breakdown ?? {}).map(([name, value]) => `${name} ${formatScore(value)}`)
  return { ...view, reason: score.reason ?? (parts.join(', ') || undefined), findings: score.findings }
}

export function runView(
  { metrics, expected }: StoredCase,
  { status, transcript, scores }: RunResult,
): RunView {
  const scored = metrics.flatMap((metric) => {
    const score = transcript.crash ? undefined : scores[metric.name]
    return score ? [{ metric, score }] : []
  })
  const turnView = (turn: Invocation, index: number): TurnView => ({
    user: shownText(turn.userContent),
    timing: timingOf(turn),
    calls: callsAsCompared(scored, index) ?? {
      expected: expected[index] && callsOf(expected[index]),
      actual: callsOf(turn),
    },
    answer: {
      expected: shownText(expected[index]?.finalResponse) || undefined,
      actual: shownText(turn.finalResponse),
    },
    steps: stepsOf(turn),
    scores: scored.flatMap(({ metric, score }) => {
      const ofTurn = score.turns[index]
      return ofTurn && ofTurn.status !== 'NOT_APPLICABLE' ? [scoreView(metric, ofTurn)] : []
    }),
  })
  const turns = transcript.turns.map(turnView)
  const isOwn = ({ name, reason }: ScoreView): boolean =>
    !turns.some((turn) =>
      turn.scores.some((told) => told.name === name && (!reason || told.reason === reason)),
    )
  return {
    status,
    crash: transcript.crash?.message,
    turns,
    scores: scored.map(({ metric, score }) => scoreView(metric, score)).filter(isOwn),
    state: Object.keys(transcript.state ?? {}).length > 0 ? stringifyJson(transcript.state, 2) : undefined,
    printed: transcript.printed,
  }
}
