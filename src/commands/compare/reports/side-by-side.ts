// One case's conversations as a Markdown table, with a column for each variant.
import type { RunResult } from '../../../core/case-result.ts'
import { getText } from '../../../core/content.ts'
import { clip } from '../../../lib/wording.ts'
import { phrase, shortProse } from '../../../reports/markdown/phrases.ts'
import { code, paragraphs, tableRow } from '../../../reports/markdown/syntax.ts'
import { conductOf } from '../../../text/call-text.ts'
import { barOfRun, scoreText, tallyText } from '../../../text/score-text.ts'
import type { Dispute, DisputeSide } from '../figures/disputes.ts'

const MOST_TURNS = 6

const failuresOf = ({ scores }: RunResult, { result }: DisputeSide): string =>
  result.metrics
    .flatMap((metric) => {
      const score = scores[metric.name]
      return score?.status === 'FAILED'
        ? code(clip(`${metric.name} ${scoreText(score, barOfRun(metric))}`, 200))
        : []
    })
    .join('<br>')

export function sideBySide({ name, sides }: Dispute): string {
  const runs = sides.map(({ result, shown }) => result.runs[shown]!.read())
  const turns = Math.max(...runs.map(({ transcript }) => transcript.turns.length))
  const turnRows = Array.from({ length: Math.min(turns, MOST_TURNS) }, (_, at) => {
    const ofRuns = runs.map(({ transcript }) => transcript.turns[at])
    return [
      ['User', ...ofRuns.map((turn) => shortProse(getText(turn?.userContent)))],
      ['Agent', ...ofRuns.map((turn) => (turn ? shortProse(conductOf(turn)) : ''))],
    ]
  })
  const rows = [
    ['', ...sides.map((side) => `${side.letter}: ${tallyText(side)} passed`)],
    Array<string>(sides.length + 1).fill(':--'),
    ...turnRows.flat(),
    ...(turns > MOST_TURNS ? [['…', ...sides.map(() => 'The rest is in `report.html`.')]] : []),
    [
      'Outcome',
      ...runs.map((run, at) => (run.status === 'PASSED' ? '✅' : `❌ ${failuresOf(run, sides[at]!)}`)),
    ],
  ]
  return paragraphs([`#### ${phrase([{ code: name }])}`, rows.map(tableRow).join('\n')])
}
