// A turn as a person reads it in the queue: with what led to it, and with no sign of any score.
import type { VNode } from 'preact'
import type { FiledStep } from '../../../../formats/labels/stored.ts'
import { type Json, mapTexts } from '../../../../lib/json.ts'
import { printable } from '../../../../lib/plain-text.ts'
import { count } from '../../../../lib/wording.ts'
import { hasSeveralAuthors } from '../case/steps.tsx'
import { TurnSteps } from '../case/turn-steps.tsx'
import { Fold, LongText, ShortText } from '../parts/fold.tsx'
import { ValueTree } from '../parts/value-tree.tsx'
import type { TurnCard } from './cards.ts'

/** A verdict needs the whole answer. */
const SHOWN_AT_FIRST = 4000

const Message = ({ label, text }: { label: string; text: string }): VNode => (
  <p class="message">
    <span class="label">{printable(label)}</span>
    <LongText text={printable(text)} />
  </p>
)

const Data = ({ value }: { value: object }): VNode => <ValueTree value={mapTexts(value as Json, printable)} />

const Seeded = ({ step: { author = '', message = [] } }: { step: FiledStep }): VNode =>
  typeof message === 'string' ? (
    <Message label={author} text={message} />
  ) : (
    <>
      {message.map((part) => (
        <Data value={{ [author]: part }} />
      ))}
    </>
  )

function Background({ conversation, agents, turn }: TurnCard): VNode {
  const { scenario, history, turns } = conversation
  return (
    <>
      {turns[turn]!.agents?.map((key) => agents[key]!).map(({ name, instructions, tools = [] }) => (
        <Fold title={`Instructions and tools of ${printable(name)}`}>
          {instructions && <Message label="Instructions" text={instructions} />}
          {tools.length > 0 && <Data value={{ tools }} />}
        </Fold>
      ))}
      {scenario && <Message label="The simulated user's plan" text={scenario.conversationPlan} />}
      {scenario?.userPersona && (
        <Fold title="The simulated user's persona">
          <Data value={scenario.userPersona} />
        </Fold>
      )}
      {history && (
        <Fold title={`The session starts with ${count(history.length, 'event')}`}>
          {history.map((step) => (
            <Seeded step={step} />
          ))}
        </Fold>
      )}
    </>
  )
}

export function Reading({ card }: { card: TurnCard }): VNode {
  const { view, run, turn } = card
  const turns = view.runs[run]!.turns.slice(0, turn + 1).map(({ steps }) =>
    steps.map((step) => ({ ...step, mismatch: undefined })),
  )
  const namesAuthors = hasSeveralAuthors(turns.flat())
  const expected = view.expected[turn]?.answer
  return (
    <div class="reading stack">
      <Background {...card} />
      {turn > 0 && (
        <Fold title={count(turn, 'earlier turn')} class="fold earlier" startsOpen={turn <= 2}>
          {turns.slice(0, -1).map((steps) => (
            <TurnSteps steps={steps} namesAuthors={namesAuthors} />
          ))}
        </Fold>
      )}
      <ShortText.Provider value={SHOWN_AT_FIRST}>
        <div class="turn">
          <b>Turn {turn + 1}</b>
          <TurnSteps steps={turns[turn]!} namesAuthors={namesAuthors} />
          {expected && <Message label="Expected answer" text={expected} />}
        </div>
      </ShortText.Provider>
    </div>
  )
}
