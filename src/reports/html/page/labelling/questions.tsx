import type { VNode } from 'preact'
import { printable } from '../../../../lib/plain-text.ts'
import { LongText } from '../parts/fold.tsx'
import type { OpenQuestion } from './cards.ts'
import { labelOn, type PersonsMark, withMark } from './edit-file.ts'
import { useLabels } from './use-labels.ts'

const STATUS = { pass: 'PASSED', fail: 'FAILED' } as const
const KEYS: Record<string, PersonsMark['verdict']> = { p: 'pass', f: 'fail' }

/** The key, unless it is meant for a note or for the browser. */
export const shortcutIn = ({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent): string =>
  ctrlKey || metaKey || altKey || target instanceof HTMLTextAreaElement ? '' : key.toLowerCase()

export const verdictIn = (event: KeyboardEvent): PersonsMark['verdict'] =>
  event.repeat ? undefined : KEYS[shortcutIn(event)]

function JudgeSaid({ judge, verdict }: Pick<OpenQuestion, 'judge'> & { verdict: 'pass' | 'fail' }): VNode {
  const { status, value, reason } = judge
  const agrees = status === STATUS[verdict]
  const said = status === 'PASSED' ? 'pass' : 'fail'
  return (
    <div class="said" data-status={agrees || status === 'INFORMATIONAL' ? 'INFORMATIONAL' : 'NOT_EVALUATED'}>
      <b>
        {status === 'INFORMATIONAL'
          ? `The judge gave ${value}.`
          : `The judge ${agrees ? 'agrees' : 'disagrees'}: ${said}.`}
      </b>{' '}
      {reason && <LongText text={reason} />}
    </div>
  )
}

/** The judge's verdict stays hidden until the person has given theirs. */
function Question({ question }: { question: OpenQuestion }): VNode {
  const { file, change } = useLabels()
  const { subject, text, judge } = question
  const { verdict, note = '' } = labelOn(file, question) ?? {}
  const mark = (part: PersonsMark): void =>
    change((draft) => ({
      file: withMark(draft.file, question, { ...labelOn(draft.file, question), ...part }),
      isUnsaved: true,
    }))
  function markByKey(event: KeyboardEvent): void {
    const chosen = verdictIn(event)
    if (!chosen) return
    mark({ verdict: chosen })
    const next = (event.currentTarget as HTMLElement).nextElementSibling as HTMLElement | null
    next?.focus()
  }
  const rubric = subject.rubric === undefined ? '' : ` · ${printable(subject.rubric)}`
  return (
    <div class="question stack tight" role="group" aria-label={text} tabIndex={-1} onKeyDown={markByKey}>
      <span class="label">{subject.metric + rubric}</span>
      <p>{text}</p>
      <div class="verdicts">
        {(['pass', 'fail'] as const).map((one) => (
          <button
            data-status={STATUS[one]}
            aria-pressed={verdict === one}
            aria-keyshortcuts={one[0]}
            onClick={() => mark({ verdict: verdict === one ? undefined : one })}
          >
            {one === 'pass' ? '✓ Pass' : '✕ Fail'}
          </button>
        ))}
        <textarea
          rows={1}
          aria-label="Note"
          placeholder="Note"
          value={note}
          onInput={(event) => mark({ note: event.currentTarget.value })}
        />
      </div>
      <div aria-live="polite">{verdict && <JudgeSaid judge={judge} verdict={verdict} />}</div>
    </div>
  )
}

export const Questions = ({ questions }: { questions: OpenQuestion[] }): VNode => (
  <div class="questions card rows">
    {questions.map((question) => (
      <Question question={question} />
    ))}
  </div>
)
