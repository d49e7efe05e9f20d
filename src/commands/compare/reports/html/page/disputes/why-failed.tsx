import type { VNode } from 'preact'
import { Evidence } from '../../../../../../reports/html/page/case/evidence.tsx'
import { useFirst } from '../../../../../../reports/html/page/parts/fold.tsx'
import type { ScoreView } from '../../../../../../reports/html/page/view.ts'
import type { ComparedRunView } from '../view.ts'

const FAILURES_AT_FIRST = 3

/** The reason of a score may only quote those of its findings. */
const ownReason = ({ reason, findings = [] }: ScoreView): string | undefined =>
  findings.some((finding) => finding.reason && reason?.includes(finding.reason)) ? undefined : reason

export function WhyFailed({ run, name }: { run: ComparedRunView; name: string }): VNode {
  const { failed, turns, scores } = run
  const failures = [
    ...turns.flatMap((turn, at) =>
      turn.scores.map((score) => ({ score, where: turns.length > 1 ? ` in turn ${at + 1}` : '' })),
    ),
    ...scores.map((score) => ({ score, where: '' })),
  ].filter(({ score }) => score.status === 'FAILED' && failed.includes(score.name))
  const [shown, more] = useFirst(failures, FAILURES_AT_FIRST)
  return (
    <>
      {shown.map(({ score, where }) => (
        <div class="blocker stack tight" data-status="FAILED">
          <p>
            <b>
              {name}: {score.name} failed{where}
            </b>{' '}
            <span class="muted">{score.text}</span>
          </p>
          <Evidence {...score} reason={ownReason(score)} />
        </div>
      ))}
      {more}
    </>
  )
}
