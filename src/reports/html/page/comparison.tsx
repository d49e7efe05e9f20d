import { type Change, diffArrays, diffLines } from 'diff'
import type { ComponentChildren, VNode } from 'preact'
import { useMemo } from 'preact/hooks'
import type { Comparison } from './view.ts'

/** Texts further apart than this are shown as wholly different, which keeps a long one from freezing the page. */
const LIMIT = { maxEditLength: 500 }

const replaced = (before: string, after: string): Change[] => [
  { value: before, removed: true, added: false, count: 1 },
  { value: after, removed: false, added: true, count: 1 },
]

const segmenter = new Intl.Segmenter(undefined, { granularity: 'word' })

/** A word keeps the space before it, or two texts would be matched by their spaces. */
function wordsOf(text: string): string[] {
  const words: string[] = []
  for (const { segment } of segmenter.segment(text)) {
    words.push(words.at(-1) === ' ' ? words.pop() + segment : segment)
  }
  return words
}

const changedWords = (before: string, after: string): Change[] =>
  diffArrays(wordsOf(before), wordsOf(after), LIMIT)?.map((change) => ({
    ...change,
    value: change.value.join(''),
  })) ?? replaced(before, after)

/** Lines first, so that a call that is only missing is not matched word by word with its neighbours. */
function changesBetween(expected: string, actual: string): Change[] {
  const lines = diffLines(`${expected}\n`, `${actual}\n`, LIMIT) ?? replaced(expected, actual)
  return lines.flatMap((change, index) => {
    const next = lines[index + 1]
    if (change.added && lines[index - 1]?.removed) return []
    if (!change.removed || !next?.added) return [change]
    return changedWords(change.value, next.value)
  })
}

/** One side's text. A change is marked from its first word on, unless it is only a space. */
const marked = (changes: Change[], Tag: 'del' | 'ins'): ComponentChildren =>
  changes.map(({ value, added, removed }) => {
    if (!added && !removed) return value
    if (added !== (Tag === 'ins')) return null
    return /^ \S/.test(value) ? [' ', <Tag>{value.slice(1)}</Tag>] : <Tag>{value}</Tag>
  })

interface SideProps {
  label: string
  text: string
  children?: ComponentChildren
}

const Side = ({ label, text, children }: SideProps): VNode => (
  <div class="side">
    <span class="label">{label}</span>
    {text ? <p>{children ?? text}</p> : <p class="muted">nothing</p>}
  </div>
)

/** Expected beside actual, with what only one of them has marked. `noun` is what is compared. */
export function Compare({ expected, actual, noun = '' }: Comparison & { noun?: string }): VNode {
  const changes = useMemo(() => changesBetween(expected ?? actual, actual), [expected, actual])
  const kind = noun === 'answer' ? 'compare' : 'compare code'
  if (expected === undefined || expected === actual) {
    return (
      <div class={kind}>
        <Side label={`Actual ${noun}${expected === undefined ? '' : ', as expected'}`} text={actual} />
      </div>
    )
  }
  return (
    <div class={kind}>
      <Side label={`Expected ${noun}`} text={expected}>
        {marked(changes, 'del')}
      </Side>
      <Side label={`Actual ${noun}`} text={actual}>
        {marked(changes, 'ins')}
      </Side>
    </div>
  )
}
