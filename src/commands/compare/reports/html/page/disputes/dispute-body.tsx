import type { VNode } from 'preact'
import {
  Conversation,
  Expectation,
  expectsSomething,
} from '../../../../../../reports/html/page/case/conversation.tsx'
import { SideBySide } from '../../../../../../reports/html/page/case/side-by-side.tsx'
import { Fold, LongText } from '../../../../../../reports/html/page/parts/fold.tsx'
import { Mark } from '../../../../../../reports/html/page/parts/status.tsx'
import { Letter, VariantLabel } from '../badges.tsx'
import type { ComparedRunView, DisputeView, SideView } from '../view.ts'
import { addressOf, type ChosenRun, keyOf, type RunPair } from './pair.ts'
import { WhyFailed } from './why-failed.tsx'

const runOf = ({ side, run }: ChosenRun): ComparedRunView => side.runs[run]!

const nameOf = ({ side, run }: ChosenRun): string =>
  side.runs.length > 1 ? `${side.letter}, run ${run + 1}` : side.letter

interface ChooserProps {
  label: string
  sides: SideView[]
  chosen: ChosenRun
  choose: (run: ChosenRun) => void
}

const Chooser = ({ label, sides, chosen, choose }: ChooserProps): VNode => (
  <div class="chooser stack tight" role="group" aria-label={label}>
    <VariantLabel letter={chosen.side.letter} />
    <div class="filters">
      {sides.length > 2 && (
        <div class="choices" role="group" aria-label="Variant">
          {sides.map((side) => (
            <button aria-pressed={side === chosen.side} onClick={() => choose({ side, run: side.shown })}>
              <Letter letter={side.letter} />
            </button>
          ))}
        </div>
      )}
      {chosen.side.runs.length > 1 && (
        <div class="choices" role="group" aria-label="Run">
          {chosen.side.runs.map(({ status }, run) => (
            <button aria-pressed={run === chosen.run} onClick={() => choose({ side: chosen.side, run })}>
              <Mark status={status} /> Run {run + 1}
            </button>
          ))}
        </div>
      )}
    </div>
  </div>
)

const Expectations = ({ expected }: Pick<DisputeView, 'expected'>): VNode => (
  <Fold class="fold stack tight" title="What the case expects">
    {expected.map(
      (turn, at) =>
        expectsSomething(turn) && (
          <>
            {expected.length > 1 && <h3>Turn {at + 1}</h3>}
            <Expectation {...turn} />
          </>
        ),
    )}
  </Fold>
)

export interface DisputeBodyProps {
  dispute: DisputeView
  pair: RunPair
  show: (pair: RunPair) => void
}

export function DisputeBody({ dispute, pair, show }: DisputeBodyProps): VNode {
  const { sides, plan, expected } = dispute
  const [left, right] = pair
  const distinct = keyOf(left) === keyOf(right) ? [left] : pair
  return (
    <div class="body stack">
      <div class="columns">
        <Chooser label="First side" sides={sides} chosen={left} choose={(one) => show([one, right])} />
        <Chooser label="Second side" sides={sides} chosen={right} choose={(one) => show([left, one])} />
      </div>
      <div class="stack" key={pair.map(keyOf).join()}>
        {distinct.map((one) => (
          <WhyFailed run={runOf(one)} name={nameOf(one)} />
        ))}
        {plan && (
          <p>
            <b>The simulated user's plan:</b> <LongText text={plan} />
          </p>
        )}
        {expected.some(expectsSomething) && <Expectations expected={expected} />}
        <SideBySide runs={[runOf(left), runOf(right)]} names={[nameOf(left), nameOf(right)]} />
        {distinct.map((one) => (
          <Fold title={`The whole conversation of ${nameOf(one)}`}>
            <Conversation run={runOf(one)} expected={expected} />
          </Fold>
        ))}
      </div>
      <p>
        <a href={addressOf(dispute, pair)}>Link to this</a>
      </p>
    </div>
  )
}
