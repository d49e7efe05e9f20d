import type { VNode } from 'preact'
import { useRef, useState } from 'preact/hooks'
import { messageOf } from '../../../../lib/errors.ts'
import { printable } from '../../../../lib/plain-text.ts'
import { count } from '../../../../lib/wording.ts'
import { merged, NO_LABELS, withMark } from './edit-file.ts'
import { fileText, parseLabelsFile } from './file-text.ts'
import { useLabels } from './use-labels.ts'

export function Tally(): VNode {
  const { file, name, isUnsaved } = useLabels()
  const verdicts = file.conversations.flatMap(({ labels }) => labels.flatMap(({ verdict }) => verdict ?? []))
  const passes = verdicts.filter((verdict) => verdict === 'pass').length
  const split = verdicts.length > 0 ? `: ${passes} pass, ${verdicts.length - passes} fail` : ''
  const facts = [
    count(verdicts.length, 'label') + split,
    name && printable(name),
    isUnsaved && 'not saved yet',
  ]
  return <p class="tally muted">{facts.filter(Boolean).join(' · ')}</p>
}

export function RiskWarning(): VNode | null {
  const { isAtRisk, isUnsaved } = useLabels()
  return isAtRisk && isUnsaved ? (
    <p class="blocker" data-status="NOT_EVALUATED" role="alert">
      This browser will not keep your marks. Save them before you leave.
    </p>
  ) : null
}

export function SaveButton(): VNode {
  const { file, name = 'labels.json', isUnsaved, change } = useLabels()
  function save(): void {
    const href = URL.createObjectURL(new Blob([fileText(file)], { type: 'application/json' }))
    Object.assign(document.createElement('a'), { href, download: name }).click()
    change(() => ({ isUnsaved: false }))
  }
  return (
    <button disabled={file.conversations.length === 0 && !isUnsaved} onClick={save}>
      Save
    </button>
  )
}

/** Something to tell the person, and what they can do about it. */
interface FileNotice {
  text: string
  action?: [title: string, act: () => void]
}

function OpenButton({ tell }: { tell: (notice?: FileNotice) => void }): VNode {
  const { change } = useLabels()
  const input = useRef<HTMLInputElement>(null)

  function add(name: string, text: string): void {
    const opened = parseLabelsFile(text)
    change((draft) => {
      const { file, overruled } = merged(opened, draft.file)
      const takeMine = (): void =>
        change((now) => ({
          file: overruled.reduce((so, [target, mark]) => withMark(so, target, mark), now.file),
          isUnsaved: true,
        }))
      const text = `The file contradicts ${count(overruled.length, 'mark')} of yours. Its verdicts now stand.`
      tell(overruled.length > 0 ? { text, action: ['Use mine instead', takeMine] } : undefined)
      return { file, name, isUnsaved: fileText(file) !== fileText(opened) }
    })
  }

  async function open(): Promise<void> {
    const [chosen] = input.current!.files ?? []
    if (!chosen) return
    try {
      add(chosen.name, await chosen.text())
    } catch (error) {
      tell({ text: `${printable(chosen.name)} was not opened. ${messageOf(error)}` })
    }
    // Otherwise the same file could not be chosen again.
    input.current!.value = ''
  }

  return (
    <>
      <button onClick={() => input.current!.click()}>Open a labels file</button>
      <input ref={input} type="file" accept=".json" hidden onChange={() => void open()} />
    </>
  )
}

export function FileButtons({ children }: { children: VNode }): VNode {
  const { file, isUnsaved, change } = useLabels()
  const [notice, tell] = useState<FileNotice>()
  const clear = (): void => change(() => ({ file: NO_LABELS, name: undefined, isUnsaved: false }))
  const askFirst = (): void =>
    tell({ text: 'Some marks are not saved.', action: ['Clear them all the same', clear] })
  function act(): void {
    notice!.action![1]()
    tell(undefined)
  }
  return (
    <>
      <div class="filters">
        {children}
        <OpenButton tell={tell} />
        <SaveButton />
        {file.conversations.length > 0 && <button onClick={isUnsaved ? askFirst : clear}>Clear</button>}
        <Tally />
      </div>
      {notice && (
        <p class="blocker" data-status="NOT_EVALUATED" role="alert">
          {notice.text}{' '}
          {notice.action && (
            <button class="plain" onClick={act}>
              {notice.action[0]}
            </button>
          )}
        </p>
      )}
      <RiskWarning />
    </>
  )
}
