import type { VNode } from 'preact'
import { signOf } from '../../../../../../reports/html/page/parts/status.tsx'
import { Letter } from '../badges.tsx'
import type { SideView } from '../view.ts'
import { DisputeBody, type DisputeBodyProps } from './dispute-body.tsx'
import type { RunPair } from './pair.ts'

function SideTally({ letter, passed, runs }: SideView): VNode {
  const status = passed === runs.length ? 'PASSED' : passed === 0 ? 'FAILED' : 'EXCUSED'
  const label = `${letter}: ${passed} of ${runs.length} passed`
  return (
    <span class="chip" data-status={status} role="img" aria-label={label} title={label}>
      <Letter letter={letter} />
      <b>
        {signOf(status)} {passed}/{runs.length}
      </b>
    </span>
  )
}

interface DisputeRowProps extends Omit<DisputeBodyProps, 'pair'> {
  /** Set while the case is open. */
  pair?: RunPair
  toggle: () => void
}

/** The body is built only while the case is open, which keeps a long list quick. */
export function DisputeRow({ dispute, pair, toggle, show }: DisputeRowProps): VNode {
  const { name, sides } = dispute
  function onClick(event: MouseEvent): void {
    event.preventDefault()
    toggle()
  }
  return (
    <details class="case dispute" open={pair !== undefined}>
      <summary data-name={name} onClick={onClick}>
        <span class="name">{name}</span>
        <span class="preview clamp">{sides[0]!.runs[0]!.turns[0]?.steps[0]?.text?.slice(0, 200)}</span>
        <span class="chips tallies">
          {sides.map((side) => (
            <SideTally {...side} />
          ))}
        </span>
      </summary>
      {pair && <DisputeBody dispute={dispute} pair={pair} show={show} />}
    </details>
  )
}
