// The signs for a variant and for how it stands. Neither relies on its colour.
import { createContext, type VNode } from 'preact'
import { useContext } from 'preact/hooks'
import type { ShownStatus } from '../../../../../reports/html/page/parts/status.tsx'
import type { VariantStanding, VariantView } from './view.ts'

const HUES = 6

export const hueOf = (letter: string): number => (letter.charCodeAt(0) - 'A'.charCodeAt(0)) % HUES

export const Letter = ({ letter }: { letter: string }): VNode => (
  <b class="letter" data-hue={hueOf(letter)}>
    {letter}
  </b>
)

export const AllVariants = createContext<VariantView[]>([])

export function VariantLabel({ letter }: { letter: string }): VNode {
  const { name } = useContext(AllVariants).find((variant) => variant.letter === letter)!
  return (
    <span class="line">
      <Letter letter={letter} />{' '}
      <code class="clamp" title={name}>
        {name}
      </code>
    </span>
  )
}

export const STANDINGS: Record<VariantStanding, { sign: string; status: ShownStatus }> = {
  better: { sign: '↑', status: 'PASSED' },
  worse: { sign: '↓', status: 'FAILED' },
  'cannot tell': { sign: '?', status: 'INFORMATIONAL' },
  'not ranked': { sign: '!', status: 'NOT_EVALUATED' },
}

export const StandingChip = ({ outcome }: { outcome: VariantStanding }): VNode => (
  <span class="chip" data-status={STANDINGS[outcome].status}>
    <b>
      <span aria-hidden>{STANDINGS[outcome].sign}</span> {outcome}
    </b>
  </span>
)
