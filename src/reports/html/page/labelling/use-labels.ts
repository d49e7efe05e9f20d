// The marks, which the browser keeps between visits.
import { createContext } from 'preact'
import { useContext, useLayoutEffect, useRef, useState } from 'preact/hooks'
import type { LabelsFile } from '../../../../formats/labels/stored.ts'
import { LABELS_VERSION } from '../../../../formats/labels/version.ts'
import { parseJson, stringifyJson } from '../../../../lib/json.ts'
import { NO_LABELS } from './edit-file.ts'

export interface LabelsDraft {
  file: LabelsFile
  /** That of the file that was opened, if one was. */
  name?: string
  /** Something has changed since the last download. */
  isUnsaved?: boolean
}

export interface LabelStore extends LabelsDraft {
  /** The browser refused to store the last change. */
  isAtRisk: boolean
  change: (next: (draft: LabelsDraft) => Partial<LabelsDraft>) => void
}

/** Local files may all share one storage. The next run's report has the same path, and so takes the marks over. */
const KEY = `adk-gate labels ${LABELS_VERSION} ${location.pathname}`

function load(): LabelsDraft {
  try {
    return (parseJson(localStorage.getItem(KEY) ?? 'null') as LabelsDraft | null) ?? { file: NO_LABELS }
  } catch {
    return { file: NO_LABELS }
  }
}

function store(draft: LabelsDraft): boolean {
  try {
    localStorage.setItem(KEY, stringifyJson(draft))
    return true
  } catch {
    return false
  }
}

export function useLabelStore(): LabelStore {
  const [state, setState] = useState(() => ({ draft: load(), isAtRisk: false }))
  // Two keys may be pressed before the page is drawn again.
  const latest = useRef(state)
  const set = (next: typeof state): void => setState((latest.current = next))

  useLayoutEffect(() => {
    const followOtherTab = ({ key }: StorageEvent): void => {
      if (key === KEY && !latest.current.isAtRisk) set({ draft: load(), isAtRisk: false })
    }
    const warn = (event: BeforeUnloadEvent): void => {
      if (latest.current.isAtRisk && latest.current.draft.isUnsaved) event.preventDefault()
    }
    addEventListener('storage', followOtherTab)
    addEventListener('beforeunload', warn)
  }, [])

  return {
    ...state.draft,
    isAtRisk: state.isAtRisk,
    change(next) {
      const draft = { ...latest.current.draft, ...next(latest.current.draft) }
      set({ draft, isAtRisk: !store(draft) })
    },
  }
}

export const LabelsContext = createContext<LabelStore | undefined>(undefined)

export const useLabels = (): LabelStore => useContext(LabelsContext)!
