import type { VNode } from 'preact'
import { useMemo } from 'preact/hooks'
import { capitalized, count } from '../../../../lib/wording.ts'
import { Fold } from '../parts/fold.tsx'
import { Chip, Mark } from '../parts/status.tsx'
import { useCallsSoughtTool } from '../search/highlight.tsx'
import { stepsText } from '../search/passages.ts'
import type { RunView, StepView } from '../view.ts'
import { type AlignedSteps, alignRuns, isSameValue } from './align-runs.ts'
import { type RunLabels, StepDifference } from './step-difference.tsx'
import { hasSeveralAuthors, labelOfStep, Steps } from './steps.tsx'

function differsInCall({ kind, sides: [ones, others] }: AlignedSteps): boolean {
  const hasCall = [...ones, ...others].some((step) => step.kind === 'call')
  return hasCall && (kind === 'apart' || !isSameValue(ones[0]?.args, others[0]?.args))
}

function Heading({ run, label }: { run: RunView; label: string }): VNode {
  const scores = [...run.turns.flatMap((turn) => turn.scores), ...run.scores]
  const failed = new Map(scores.flatMap((score) => (score.status === 'FAILED' ? [[score.name, score]] : [])))
  return (
    <div class="chips">
      <b>
        <Mark status={run.status} /> {label}
      </b>
      {[...failed.values()].map((score) => (
        <Chip score={score} />
      ))}
    </div>
  )
}

interface AlignedProps extends AlignedSteps {
  names: RunLabels
  namesAuthors: boolean
}

function Alike({ sides: [steps], turn, namesAuthors }: AlignedProps): VNode {
  const title = turn ? `${count(steps.length, 'step')} alike` : 'Both end alike'
  const isSought = useCallsSoughtTool(steps)
  return (
    <Fold class="fold alike" title={title} startsOpen={isSought} hides={() => stepsText(steps)}>
      <Steps steps={steps} namesAuthors={namesAuthors} />
    </Fold>
  )
}

function Unlike({ kind, sides, names, namesAuthors }: AlignedProps): VNode {
  const labels = names.map(capitalized) as RunLabels
  const [[one], [other]] = sides
  const pair = kind === 'changed' ? ([one, other] as [StepView, StepView]) : undefined
  // The difference of two messages, or of two states, shows all that matters of them.
  const onlyLabel = pair && !pair[0].tool && labelOfStep(pair[0], namesAuthors)
  return (
    <div class="unlike stack tight">
      {onlyLabel ? (
        <b>{onlyLabel}</b>
      ) : (
        <div class="columns">
          {sides.map((steps, side) => (
            <div>
              {steps.length > 0 && (
                <>
                  <span class="label">{pair ? labels[side] : `Only in ${names[side]}`}</span>
                  <Steps steps={steps} namesAuthors={namesAuthors} />
                </>
              )}
            </div>
          ))}
        </div>
      )}
      {pair && <StepDifference steps={pair} labels={labels} />}
    </div>
  )
}

/** `names` are as they would stand within a sentence. */
export function SideBySide({ runs, names }: { runs: [RunView, RunView]; names: RunLabels }): VNode {
  const [left, right] = runs
  const all = useMemo(() => alignRuns(left, right), [left, right])
  const namesAuthors = hasSeveralAuthors([...left.turns, ...right.turns].flatMap(({ steps }) => steps))
  const parting = all.find(({ kind }) => kind !== 'alike')
  // Two runs of a model seldom say the same words, so what they first do differently is marked too.
  const firstCall = all.find(differsInCall)
  const hasTurns = all.some(({ turn = 1 }) => turn > 1)
  return (
    <div class="runs stack tight">
      <div class="columns headings">
        <Heading run={left} label={capitalized(names[0])} />
        <Heading run={right} label={capitalized(names[1])} />
      </div>
      {!parting && <p>The two runs took the same steps.</p>}
      {all.map((aligned, index) => {
        const { kind, turn } = aligned
        const Shown = kind === 'alike' ? Alike : Unlike
        return (
          <>
            {hasTurns && turn && turn !== all[index - 1]?.turn && <h3>Turn {turn}</h3>}
            {aligned === parting && <p class="parting">The runs part here</p>}
            {aligned === firstCall && aligned !== parting && (
              <p class="parting">Their calls first differ here</p>
            )}
            <Shown {...aligned} names={names} namesAuthors={namesAuthors && Boolean(turn)} />
          </>
        )
      })}
    </div>
  )
}
