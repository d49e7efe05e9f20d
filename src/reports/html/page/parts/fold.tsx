import { type ComponentChildren, createContext, type VNode } from 'preact'
import { useContext, useState } from 'preact/hooks'
import { clip } from '../../../../lib/wording.ts'
import { Found, useHoldsMatch } from '../search/highlight.tsx'
import { formatNumber } from './status.tsx'

interface FoldProps {
  title: ComponentChildren
  children: ComponentChildren
  class?: string
  startsOpen?: boolean
  /** The text that is folded away. A search that matches it opens the fold. */
  hides?: () => string
}

/** What is inside is built only while it is open. */
export function Fold({ title, children, class: kind = 'fold', startsOpen, hides }: FoldProps): VNode {
  const [chosen, choose] = useState<boolean>()
  const holdsMatch = useHoldsMatch(hides)
  const isOpen = chosen ?? (startsOpen || holdsMatch)
  function toggle(event: MouseEvent): void {
    event.preventDefault()
    choose(!isOpen)
  }
  return (
    <details class={kind} open={isOpen}>
      <summary onClick={toggle}>{title}</summary>
      {isOpen && children}
    </details>
  )
}

export const Log = ({ title, text, open }: { title: string; text?: string; open?: boolean }): VNode | null =>
  text ? (
    <Fold title={title} startsOpen={open} hides={() => text}>
      <pre tabIndex={0}>
        <Found text={text} />
      </pre>
    </Fold>
  ) : null

/** How much of a long text is shown at first. */
export const ShortText = createContext(300)

/** The start of a text, and the rest on request or where a search matches it. */
export function LongText({ text }: { text: string }): VNode {
  const [isAsked, ask] = useState(false)
  const short = useContext(ShortText)
  const holdsMatch = useHoldsMatch(() => text)
  if (isAsked || holdsMatch || text.length < short * 1.5) return <Found text={text} />
  return (
    <>
      <Found text={clip(text, short)} />{' '}
      <button class="plain" onClick={() => ask(true)}>
        Show all
      </button>
    </>
  )
}

/** The first items of a list that may have thousands, and a button that adds more. */
export function useFirst<Item>(items: Item[], first: number): [shown: Item[], more: VNode | null] {
  const [most, setMost] = useState(first)
  const left = items.length - most
  const more = (
    <button class="plain" onClick={() => setMost(most + Math.max(most, 100))}>
      Show more ({formatNumber(left)} left)
    </button>
  )
  // The button would take the room of the one item that it hides.
  return left > 1 ? [items.slice(0, most), more] : [items, null]
}
