import { caseKey } from '../../core/case-ref.ts'
import type { StoredCase } from '../../core/stored-case.ts'
import { tallyOf } from '../../lib/exact-tests.ts'
import { oneLine, withoutCommands } from '../../lib/plain-text.ts'
import { clip } from '../../lib/wording.ts'
import { tallyText } from '../../text/score-text.ts'
import { colorsFor, gatingScores, paintStatus } from './style.ts'

export interface ProgressStream {
  write(text: string): unknown
  isTTY?: boolean
  columns?: number
}

export interface Progress {
  start(totalCases: number): void
  finished(result: StoredCase, variant?: string): void
  /** Prints whole lines above the one that redraws itself. */
  interject(lines: string): void
  stop(): void
}

interface ProgressOptions {
  color: boolean
  /** Failed runs are then only counted, and no case has a verdict. */
  isMeasuring?: boolean
}

const CLEAR_LINE = '\r\u001b[2K'
const SPINNER = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏'
const FRAME_MILLISECONDS = 100

/** One line that redraws itself on a terminal; anywhere else, a line for each case as it ends. */
export function createProgress(stream: ProgressStream, { color, isMeasuring }: ProgressOptions): Progress {
  const colors = colorsFor(color)
  const tally = { PASSED: 0, FAILED: 0, NOT_EVALUATED: 0 }
  const firstWithId = new Map<string, string>()
  let total = 0
  let done = 0
  let frame = 0
  let timer: NodeJS.Timeout | undefined

  function draw(): void {
    const parts = [
      `${SPINNER.charAt(frame % SPINNER.length)} ${isMeasuring ? 'Measuring' : 'Evaluating'}: ${done} of ${total} done`,
      tally.FAILED > 0 && `${tally.FAILED} failed`,
      tally.NOT_EVALUATED > 0 && `${tally.NOT_EVALUATED} not evaluated`,
    ]
    // A line that wrapped could not be cleared.
    stream.write(CLEAR_LINE + clip(parts.filter(Boolean).join(', '), (stream.columns || 80) - 1))
  }

  function caseLine(result: StoredCase, variant?: string): string {
    const key = caseKey(result)
    if (!firstWithId.has(result.id)) firstWithId.set(result.id, key)
    const name = firstWithId.get(result.id) === key ? result.id : key
    const scores = colors.dim(gatingScores(result).join(', '))
    const passes = tallyOf(result.runs.map(({ status }) => status === 'PASSED'))
    const about = isMeasuring
      ? `${oneLine(name)}  ${colors.dim(`${tallyText(passes)} runs passed`)}`
      : `${paintStatus(result.status, colors)} ${oneLine(name)}  ${scores}`
    const line = `[${done}/${total}] ${variant ? `${variant} ` : ''}${about}`
    return `${withoutCommands(line).trimEnd()}\n`
  }

  return {
    start(totalCases) {
      total = totalCases
      if (!stream.isTTY) return
      draw()
      timer = setInterval(() => {
        frame++
        draw()
      }, FRAME_MILLISECONDS).unref()
    },
    finished(result, variant) {
      done++
      if (!isMeasuring) tally[result.status]++
      if (!stream.isTTY) stream.write(caseLine(result, variant))
      else if (timer) draw()
    },
    interject: (lines) => void stream.write(timer ? CLEAR_LINE + lines : lines),
    stop() {
      if (timer) stream.write(CLEAR_LINE)
      clearInterval(timer)
      timer = undefined
    },
  }
}
