import type { VNode } from 'preact'
import type { SectionView } from './view.ts'

const MOST_LINES_IN_VIEW = 12

export function Section({ title, lines, columns, rows }: SectionView): VNode {
  const classOf = (column: number): string | undefined => (columns[column]?.isNumeric ? 'number' : undefined)
  return (
    <details class="card review" open={lines.length + rows.length <= MOST_LINES_IN_VIEW}>
      <summary>{title}</summary>
      {lines.map(({ label, text }) => (
        <p>
          <b>{label}</b>
          {text}
        </p>
      ))}
      {rows.length > 0 && (
        <table>
          <thead>
            <tr>
              {columns.map((heading, column) => (
                <th class={classOf(column)}>{heading.title}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((cells) => (
              <tr>
                {cells.map((cell, column) => (
                  <td class={classOf(column)}>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </details>
  )
}
