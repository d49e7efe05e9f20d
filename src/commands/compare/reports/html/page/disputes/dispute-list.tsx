import type { VNode } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import { count } from '../../../../../../lib/wording.ts'
import { scrollToElement } from '../../../../../../reports/html/page/address/navigation.tsx'
import { useFirst } from '../../../../../../reports/html/page/parts/fold.tsx'
import { formatNumber } from '../../../../../../reports/html/page/parts/status.tsx'
import type { DisputeView } from '../view.ts'
import { DisputeRow } from './dispute-row.tsx'
import { askedIn, firstPair, leadOf, type RunPair } from './pair.ts'

const PAGE_SIZE = 100

interface DisputeSelection {
  title: string
  /** The variant that it is about. */
  letter?: string
  cases: DisputeView[]
}

/** All the cases, and for each variant those that it loses and those that it wins. */
function selectionsOf(disputes: DisputeView[]): DisputeSelection[] {
  const [reference, ...others] = disputes[0]!.sides
  const ofVariants = others.flatMap(({ letter }, at) =>
    Object.entries({ less: -1, more: 1 }).map(([word, sign]) => ({
      title: `${letter} passes ${word} often than ${reference!.letter}`,
      letter,
      cases: disputes.filter((one) => Math.sign(leadOf(one.sides[at + 1]!, one)) === sign),
    })),
  )
  return [{ title: 'All', cases: disputes }, ...ofVariants]
}

function Browser({ disputes }: { disputes: DisputeView[] }): VNode {
  const [selections] = useState(() => selectionsOf(disputes))
  const [chosen, choose] = useState(0)
  const [search, setSearch] = useState('')
  const [open, setOpen] = useState(new Map<string, RunPair | undefined>())
  const [asked, setAsked] = useState<ReturnType<typeof askedIn>>()
  const show = (name: string, pair?: RunPair): void => setOpen((before) => new Map(before).set(name, pair))

  useLayoutEffect(() => {
    function follow(): void {
      const now = askedIn(location.hash, disputes)
      setAsked(now)
      if (!now) return
      show(now.name, now.pair)
      choose(0)
      setSearch('')
    }
    follow()
    addEventListener('hashchange', follow)
    return () => removeEventListener('hashchange', follow)
  }, [disputes])
  useLayoutEffect(() => {
    const rows = [...document.querySelectorAll<HTMLElement>('.case[open] > summary')]
    if (asked)
      scrollToElement(
        rows.find(({ dataset }) => dataset.name === asked.name) ?? document.getElementById('cases'),
      )
  }, [asked])

  const { letter, cases } = selections[chosen]!
  const matches = cases.filter(({ name }) => name.toLowerCase().includes(search.trim().toLowerCase()))
  const [first, more] = useFirst(matches, PAGE_SIZE)
  // An open case is listed however far down it stands.
  const shown = [...first, ...matches.slice(first.length).filter(({ name }) => open.get(name))]
  const longestName = shown.reduce((longest, { name }) => Math.max(longest, name.length), 0)
  return (
    <>
      {asked && !asked.pair && (
        <p class="blocker" data-status="NOT_EVALUATED" role="alert">
          This report has no disagreement on “{asked.name}”, which the address asks for.
        </p>
      )}
      <div class="filters">
        <input
          type="search"
          aria-label="Search the cases' names"
          placeholder="Search the cases' names"
          value={search}
          onInput={({ currentTarget }) => setSearch(currentTarget.value)}
        />
        <select
          aria-label="Which cases"
          onChange={({ currentTarget }) => choose(currentTarget.selectedIndex)}
        >
          {selections.map((one, at) => (
            <option selected={at === chosen}>
              {one.title} ({formatNumber(one.cases.length)})
            </option>
          ))}
        </select>
        <span class="muted" role="status">
          {formatNumber(matches.length)} of {formatNumber(disputes.length)}
        </span>
      </div>
      <div class="card rows" style={{ '--longest-name': longestName }}>
        {shown.map((dispute) => (
          <DisputeRow
            key={dispute.name}
            dispute={dispute}
            pair={open.get(dispute.name)}
            toggle={() => show(dispute.name, open.get(dispute.name) ? undefined : firstPair(dispute, letter))}
            show={(pair) => show(dispute.name, pair)}
          />
        ))}
        {more}
        {matches.length === 0 && <p class="empty">No case matches.</p>}
      </div>
    </>
  )
}

export const DisputeList = ({ disputes }: { disputes: DisputeView[] }): VNode => (
  <section class="stack" id="cases" tabIndex={-1}>
    <h2>They disagree on {disputes.length > 0 ? count(disputes.length, 'case') : 'no case'}</h2>
    {disputes.length > 0 ? (
      <Browser disputes={disputes} />
    ) : (
      <p class="muted">Each case passes as often with one variant as with another.</p>
    )}
  </section>
)
