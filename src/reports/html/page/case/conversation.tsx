import { createContext, type VNode } from 'preact'
import { useContext, useState } from 'preact/hooks'
import { Fold, Log } from '../parts/fold.tsx'
import { Mark } from '../parts/status.tsx'
import { callText, valueText } from '../parts/value-text.ts'
import { ValueTree } from '../parts/value-tree.tsx'
import { Found, useCallsSoughtTool } from '../search/highlight.tsx'
import { evidenceText, stepsText } from '../search/passages.ts'
import type { CaseView, RunView, TurnView } from '../view.ts'
import { Scores } from './scores.tsx'
import { CallList, hasSeveralAuthors } from './steps.tsx'
import { TurnSteps } from './turn-steps.tsx'

/** A longer conversation opens only the first turn that failed, or else its last. */
const MOST_TURNS_ALWAYS_OPEN = 3

type ExpectedOfTurn = CaseView['expected'][number]

const hasFailed = ({ scores, steps }: TurnView): boolean =>
  scores.some(({ status }) => status === 'FAILED') || steps.some(({ mismatch }) => mismatch)

const expectedText = ({ calls, answer }: ExpectedOfTurn): string =>
  [...calls.map(({ name, args }) => callText(name, args)), answer].join('\n')

export const expectsSomething = ({ calls, answer }: ExpectedOfTurn): boolean =>
  calls.length > 0 || Boolean(answer)

/** Only a metric knows which differences matter, so this is for looking up and marks none. */
export const Expectation = ({ calls, answer }: ExpectedOfTurn): VNode => (
  <>
    <CallList calls={calls} />
    {answer && (
      <p class="message">
        <span class="label">Expected answer</span>
        <Found text={answer} />
      </p>
    )}
  </>
)

/** What a page adds below each turn's scores. */
export const BelowTurn = createContext<(turn: TurnView) => VNode | undefined>(() => undefined)

interface TurnProps {
  turn: TurnView
  number: number
  expected: ExpectedOfTurn | undefined
  startsOpen: boolean
  namesAuthors: boolean
}

function Turn({ turn, number, expected, startsOpen, namesAuthors }: TurnProps): VNode {
  const { steps, scores, timing } = turn
  const isSought = useCallsSoughtTool(steps)
  const below = useContext(BelowTurn)
  const title = (
    <>
      <span class="line">
        <b>Turn {number}</b>
        {hasFailed(turn) && <Mark status="FAILED" />}
        <span class="preview clamp">{steps[0]?.text}</span>
        <span class="timing muted">{timing}</span>
      </span>
      <span class="preview clamp">→ {steps.at(-1)?.text ?? 'nothing'}</span>
    </>
  )
  const hidden = (): string =>
    [stepsText(steps), ...scores.map(evidenceText), expected && expectedText(expected)].join('\n')
  return (
    <Fold class="turn stack" title={title} startsOpen={startsOpen || isSought} hides={hidden}>
      <TurnSteps steps={steps} namesAuthors={namesAuthors} />
      {expected && expectsSomething(expected) && (
        <Fold class="fold stack tight" title="What the case expects" hides={() => expectedText(expected)}>
          <Expectation {...expected} />
        </Fold>
      )}
      <Scores scores={scores} />
      {below(turn)}
    </Fold>
  )
}

export function Conversation({ run, expected }: { run: RunView; expected: ExpectedOfTurn[] }): VNode {
  const { turns, crash, scores, printed, state } = run
  const isLong = turns.length > MOST_TURNS_ALWAYS_OPEN
  const [opensAll, openAll] = useState(!isLong)
  const telling = turns.find(hasFailed) ?? turns.at(-1)
  const namesAuthors = hasSeveralAuthors(turns.flatMap(({ steps }) => steps))
  return (
    <div class="stack">
      {isLong && (
        <button class="plain" onClick={() => openAll(!opensAll)}>
          {opensAll ? 'Fold the turns' : `Unfold all ${turns.length} turns`}
        </button>
      )}
      {turns.map((turn, index) => (
        <Turn
          key={`${index} ${opensAll}`}
          {...{ turn, namesAuthors }}
          number={index + 1}
          expected={expected[index]}
          startsOpen={opensAll || turn === telling}
        />
      ))}
      {crash && (
        <p class="blocker" data-status="NOT_EVALUATED">
          <b>The run ended here:</b> <Found text={crash} />
        </p>
      )}
      {scores.length > 0 && (
        <div>
          <span class="label">The run as a whole</span>
          <Scores scores={scores} />
        </div>
      )}
      <Log title="What the agent printed" text={printed} open={Boolean(crash)} />
      {state && (
        <Fold title="Final session state" hides={() => valueText(state.value)}>
          <ValueTree value={state.value} />
        </Fold>
      )}
    </div>
  )
}
