import type { MetricResult, RunResult } from '../../core/case-result.ts'
import { getText } from '../../core/content.ts'
import { blocks, type Evidence, type Finding, type TurnScore } from '../../core/score.ts'
import type { StoredCase } from '../../core/stored-case.ts'
import { groupBy } from '../../lib/group-by.ts'
import { conductOf } from '../../text/call-text.ts'

/** The evidence against one turn, or against a whole run. */
export interface Exhibit extends Omit<Evidence, 'breakdown'> {
  /** Such as "Turn 2 of runs 1, 3"; empty for the only run as a whole. */
  where: string
  /** What the user said. */
  prompt?: string
  /** Only those that count against the agent. */
  findings: Finding[]
}

type TurnEvidence = Omit<Exhibit, 'where'> & { turn?: number }

function evidenceOf(score: TurnScore): TurnEvidence {
  if (score.status === 'NOT_APPLICABLE') return { findings: [] }
  if (score.status === 'NOT_EVALUATED') {
    return { reason: `Not evaluated (${score.fault.cause}): ${score.fault.message}`, findings: [] }
  }
  const { reason, expected, actual, place, findings = [] } = score
  return { reason, expected, actual, place, findings: findings.filter(({ value }) => value < 1) }
}

/** What is left of an overall score's evidence once the parts of it that are shown elsewhere are taken out. */
function remainder(score: TurnScore, shown: TurnEvidence[]): TurnEvidence[] {
  const { reason, findings, ...rest } = evidenceOf(score)
  const isNew = (test: (evidence: TurnEvidence) => boolean): boolean => !shown.some(test)
  const left = {
    ...(isNew(({ expected, actual }) => expected === rest.expected && actual === rest.actual) && rest),
    reason: isNew((evidence) => evidence.reason === reason) ? reason : undefined,
    findings: isNew((evidence) => evidence.findings.length > 0) ? findings : [],
    place: rest.place,
  }
  return left.reason || left.expected || left.actual || left.findings.length > 0 ? [left] : []
}

function evidenceAgainst({ scores, transcript }: RunResult, name: string): TurnEvidence[] {
  const score = scores[name]
  if (!score || score.status === 'NOT_EVALUATED') return []
  const turns = score.turns.flatMap((turnScore, turn): TurnEvidence[] => {
    if (!blocks(turnScore)) return []
    const evidence = evidenceOf(turnScore)
    const invocation = transcript.turns[turn]
    const actual = evidence.actual ?? (invocation && conductOf(invocation))
    return [{ ...evidence, actual, turn, prompt: getText(invocation?.userContent) }]
  })
  return score.status === 'FAILED' ? [...remainder(score, turns), ...turns] : turns
}

function whereOf(turn: number | undefined, runs: number[]): string {
  const inRuns = runs.length > 0 && `run${runs.length > 1 ? 's' : ''} ${runs.join(', ')}`
  const text = [turn !== undefined && `turn ${turn + 1}`, inRuns].filter(Boolean).join(' of ')
  return text.charAt(0).toUpperCase() + text.slice(1)
}

/** A reason that only quotes a finding adds nothing beside it. */
const withoutEcho = (exhibit: Exhibit): Exhibit =>
  exhibit.findings.some(({ reason }) => reason && exhibit.reason?.endsWith(reason))
    ? { ...exhibit, reason: undefined }
    : exhibit

/** Why a metric failed. Runs that went wrong in the same way share an exhibit. */
export function exhibitsOf({ runs }: StoredCase, { name, score }: MetricResult): Exhibit[] {
  const seen = runs.flatMap((run, index) =>
    evidenceAgainst(run.read(), name).map((evidence) => ({ evidence, run: index + 1 })),
  )
  const overall = remainder(
    score,
    seen.map(({ evidence }) => evidence),
  )
  const merged = groupBy(seen, ({ evidence }) => JSON.stringify(evidence)).map((group) => {
    const { turn, ...evidence } = group[0].evidence
    return { ...evidence, where: whereOf(turn, runs.length > 1 ? group.map(({ run }) => run) : []) }
  })
  return [...overall.map((evidence) => ({ ...evidence, where: '' })), ...merged].map(withoutEcho)
}
