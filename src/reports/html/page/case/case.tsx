import type { VNode } from 'preact'
import { useContext } from 'preact/hooks'
import { type OpenCase, withOpen } from '../address/address.ts'
import { CaseLink, useNavigation } from '../address/navigation.tsx'
import { Fold, LongText } from '../parts/fold.tsx'
import { Chip, Mark } from '../parts/status.tsx'
import { Found, Sought } from '../search/highlight.tsx'
import { hitsIn } from '../search/passages.ts'
import type { CaseView } from '../view.ts'
import { Conversation } from './conversation.tsx'
import { Blocker } from './evidence.tsx'
import { SideBySide } from './side-by-side.tsx'

/** The first that did not pass, counted from 1. */
export const firstRunOf = ({ runs }: CaseView): number =>
  runs.findIndex(({ status }) => status !== 'PASSED') + 1 || 1

/** A passing run for a failing one and the other way round, or else any other. */
function counterpartOf({ runs }: CaseView, run: number): number {
  const opposite = runs[run - 1]?.status === 'PASSED' ? 'FAILED' : 'PASSED'
  return runs.findIndex(({ status }) => status === opposite) + 1 || (run === 1 ? 2 : 1)
}

interface RunButtonsProps {
  view: CaseView
  label: string
  chosen: number
  choose: (run: number) => void
}

function RunButtons({ view, label, chosen, choose }: RunButtonsProps): VNode {
  const withMatch = new Set(hitsIn(view, useContext(Sought)).map(({ run }) => run))
  return (
    <div class="choices" role="group" aria-label={label}>
      {view.runs.map(({ status }, index) => (
        <button aria-pressed={index + 1 === chosen} onClick={() => choose(index + 1)}>
          <Mark status={status} /> Run {index + 1} {withMatch.has(index + 1) && <mark>match</mark>}
        </button>
      ))}
    </div>
  )
}

function RunChoice({ view, run, beside }: { view: CaseView; run: number; beside?: number }): VNode {
  const { address, go } = useNavigation()
  const show = (first: number, second?: number): void =>
    go(withOpen(address, { name: view.name, run: first, beside: second }))
  // A run that is chosen for both sides swaps them.
  return (
    <div class="filters">
      <RunButtons
        {...{ view, chosen: run }}
        label="Run"
        choose={(one) => show(one, one === beside ? run : beside)}
      />
      <button
        aria-pressed={Boolean(beside)}
        onClick={() => show(run, beside ? undefined : counterpartOf(view, run))}
      >
        Side by side
      </button>
      {beside && view.runs.length > 2 && (
        <RunButtons
          {...{ view, chosen: beside }}
          label="Beside"
          choose={(one) => show(one === run ? beside : run, one)}
        />
      )}
    </div>
  )
}

const Notes = ({ view: { remarks, plan } }: { view: CaseView }): VNode => (
  <>
    {remarks.map(({ kind, text }) => (
      <p>
        <b>{kind}:</b> <Found text={text} />
      </p>
    ))}
    {plan && (
      <p>
        <b>The simulated user's plan:</b> <LongText text={plan} />
      </p>
    )}
  </>
)

export function CaseBody({ view, open }: { view: CaseView; open: OpenCase }): VNode {
  const { name, runs } = view
  const run = open.run ?? firstRunOf(view)
  const beside = open.beside === run ? undefined : open.beside
  const shown = runs[run - 1]
  return (
    <div class="body stack">
      <p class="spread muted">
        <span>
          Eval set {view.set} · <code>{view.place}</code>
        </span>
        <CaseLink name={name} run={runs.length > 1 ? run : undefined} beside={beside}>
          Link to this
        </CaseLink>
      </p>
      {runs.length > 1 && <RunChoice view={view} run={run} beside={beside} />}
      {beside ? (
        <SideBySide
          key={`${run} ${beside}`}
          runs={[shown!, runs[beside - 1]!]}
          names={[`run ${run}`, `run ${beside}`]}
        />
      ) : (
        <>
          {view.blockers.map((blocker) => (
            <Blocker blocker={blocker} run={run} />
          ))}
          <Notes view={view} />
          {shown && <Conversation key={run} run={shown} expected={view.expected} />}
        </>
      )}
      {(runs.length > 1 || shown?.turns.length !== 1) && (
        <Fold title="Scores of the whole case" startsOpen={view.blockers.length === 0}>
          <div class="chips">
            {view.metrics.map((metric) => (
              <Chip score={metric} />
            ))}
          </div>
        </Fold>
      )}
    </div>
  )
}
