// One turn at a time, in a dialog that covers the report and so its verdicts.
import type { VNode } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import { formatNumber } from '../parts/status.tsx'
import type { QueuedCard } from './cards.ts'
import { labelOn } from './edit-file.ts'
import { Questions, shortcutIn, verdictIn } from './questions.tsx'
import { Reading } from './reading.tsx'
import { RiskWarning, SaveButton, Tally } from './saving.tsx'
import { useLabels } from './use-labels.ts'
import type { WhyQueued } from './view.ts'

/** None of these tells which way the judge went. */
const WHY: Record<WhyQueued, string> = {
  split: "The judge's vote was split.",
  unsteady: 'The judge scored the runs of this case differently.',
  disputed: 'The judge disagrees with another metric.',
  ordinary: 'An ordinary turn. These keep the sample fair.',
}

const MOVES: Record<string, number> = { arrowleft: -1, arrowright: 1 }

export function Queue({ cards, close }: { cards: QueuedCard[]; close: () => void }): VNode {
  const { file } = useLabels()
  const isFresh = ({ questions }: QueuedCard): boolean =>
    !questions.some((one) => labelOn(file, one)?.verdict)
  const [at, setAt] = useState(() => Math.max(0, cards.findIndex(isFresh)))
  const move = (by = 0): void => setAt((now) => Math.min(Math.max(now + by, 0), cards.length - 1))
  const dialog = useRef<HTMLDialogElement>(null)
  const find = (selector: string): HTMLElement | null => dialog.current!.querySelector(selector)
  useLayoutEffect(() => {
    if (!dialog.current!.open) dialog.current!.showModal()
    find('.turn')!.scrollIntoView({ block: 'nearest' })
    find('.question')!.focus({ preventScroll: true })
  }, [at])

  function obey(event: KeyboardEvent): void {
    const marked = verdictIn(event) && (event.target as Element).closest('.question')
    // Otherwise the key that is meant for the next turn would overwrite this mark.
    move(marked && !marked.nextElementSibling ? 1 : MOVES[shortcutIn(event)])
    // Reading takes the focus away from the questions, and the first open one then gets the key.
    const open = verdictIn(event) && !marked && find('.question:not(:has(.said))')
    if (!open) return
    open.focus()
    open.dispatchEvent(new KeyboardEvent('keydown', event))
  }

  const card = cards[at]!
  const isLast = at === cards.length - 1
  return (
    <dialog ref={dialog} class="queue" aria-label="Label turns" onClose={close} onKeyDown={obey}>
      <div class="bar">
        <h2>
          Labelling {formatNumber(at + 1)} of {formatNumber(cards.length)}
        </h2>
        <Tally />
        <SaveButton />
        <button onClick={() => dialog.current!.close()}>Close</button>
        <RiskWarning />
      </div>
      <div class="sheet" key={at}>
        <Reading card={card} />
        <div class="asking stack">
          <p class="why">
            <b>{card.view.name}</b>
            {card.view.runs.length > 1 && `, run ${card.run + 1}`}{' '}
            <span class="muted">· {WHY[card.why]}</span>
          </p>
          <Questions questions={card.questions} />
        </div>
      </div>
      <div class="bar">
        <p class="keys muted">
          <kbd>P</kbd> pass <kbd>F</kbd> fail <kbd>←</kbd>
          <kbd>→</kbd> other turns <kbd>Esc</kbd> close
        </p>
        <button disabled={at === 0} onClick={() => move(-1)}>
          Previous
        </button>
        <button class="leading" onClick={() => (isLast ? dialog.current!.close() : move(1))}>
          {isLast ? 'Finish' : 'Next'}
        </button>
      </div>
    </dialog>
  )
}
