import type { VNode } from 'preact'
import { useCallback, useMemo, useState } from 'preact/hooks'
import { count } from '../../../../lib/wording.ts'
import { BelowTurn } from '../case/conversation.tsx'
import { Fold } from '../parts/fold.tsx'
import { Report } from '../report.tsx'
import type { TurnView } from '../view.ts'
import { cardsOf, type QueuedCard, type TurnCard } from './cards.ts'
import { labelOn } from './edit-file.ts'
import { Questions } from './questions.tsx'
import { Queue } from './queue.tsx'
import { FileButtons, RiskWarning } from './saving.tsx'
import { LabelsContext, useLabels, useLabelStore } from './use-labels.ts'
import type { LabellingReport } from './view.ts'

function TurnLabels({ card: { questions } }: { card: TurnCard }): VNode {
  const { file } = useLabels()
  const marked = questions.filter((question) => labelOn(file, question)?.verdict).length
  const title = marked > 0 ? `Label this turn (${marked} of ${questions.length} marked)` : 'Label this turn'
  return (
    <Fold class="fold stack tight" title={title}>
      <Questions questions={questions} />
      <RiskWarning />
    </Fold>
  )
}

function LabelsPart({ queue, leftOut }: { queue: QueuedCard[]; leftOut: number }): VNode {
  const [isOpen, open] = useState(false)
  return (
    <div class="labels card stack">
      <p>
        Would you have judged these turns as the judge did? Mark some, save the file and commit it, and{' '}
        <code>adk-gate calibrate</code> tells how often the judge is wrong. If your team has a labels file,
        open it to add to it.
      </p>
      {leftOut > 0 && (
        <p class="muted">
          To keep this page small, {count(leftOut, 'judged turn')} cannot be labelled here. To label a case's
          turns, score that case by itself.
        </p>
      )}
      <FileButtons>
        <button class="leading" disabled={queue.length === 0} onClick={() => open(true)}>
          Label {count(queue.length, 'turn')}
        </button>
      </FileButtons>
      {isOpen && <Queue cards={queue} close={() => open(false)} />}
    </div>
  )
}

/** A component of its own, so that a mark redraws only what shows marks. */
const WithLabels = ({ children }: { children: VNode }): VNode => (
  <LabelsContext.Provider value={useLabelStore()}>{children}</LabelsContext.Provider>
)

export function LabelledReport({ report }: { report: LabellingReport }): VNode {
  const { byTurn, queue } = useMemo(() => cardsOf(report), [report])
  const below = useCallback(
    (turn: TurnView) => (byTurn.has(turn) ? <TurnLabels card={byTurn.get(turn)!} /> : undefined),
    [byTurn],
  )
  const body = <LabelsPart queue={queue} leftOut={report.labelling.leftOut} />
  return (
    <WithLabels>
      <BelowTurn.Provider value={below}>
        <Report report={report} added={{ id: 'labels', title: 'Labels', body }} />
      </BelowTurn.Provider>
    </WithLabels>
  )
}
