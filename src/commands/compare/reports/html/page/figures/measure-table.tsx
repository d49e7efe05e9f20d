// One measure of every variant, with the intervals drawn one above the other so that overlap shows.
import type { VNode } from 'preact'
import { hueOf, StandingChip, STANDINGS, VariantLabel } from '../badges.tsx'
import type { EstimateView, MeasureView, ScaleView } from '../view.ts'
import { positionOn } from './position.ts'
import { Stated } from './stated.tsx'

const along = (scale: ScaleView, value: number): string => `${100 * positionOn(scale, value)}%`

/** The text beside it says the same, so screen readers are spared it. */
const Track = ({ scale, estimate }: { scale: ScaleView; estimate?: EstimateView }): VNode => (
  <span class="track" aria-hidden>
    {scale.map(({ value }) => (
      <span class={value === 0 ? 'rule zero' : 'rule'} style={{ left: along(scale, value) }} />
    ))}
    {estimate && (
      <>
        <span
          class="interval"
          style={{ left: along(scale, estimate.low), right: `calc(100% - ${along(scale, estimate.high)})` }}
        />
        <span class="dot" style={{ left: along(scale, estimate.value) }} />
      </>
    )}
  </span>
)

/** Where room is short, every second tick goes, but never zero. */
function Ticks({ scale }: { scale: ScaleView }): VNode {
  const zero = Math.max(
    0,
    scale.findIndex(({ value }) => value === 0),
  )
  return (
    <span class="ticks">
      {scale.map(({ value, text }, at) => (
        <span
          class={scale.length > 3 && (at - zero) % 2 ? 'minor' : undefined}
          style={{ left: along(scale, value) }}
        >
          {text}
        </span>
      ))}
    </span>
  )
}

export function MeasureTable({ measure, reference }: { measure: MeasureView; reference?: string }): VNode {
  const { name, unit, scale, differences, rows } = measure
  return (
    <table class="card measure" aria-label={name}>
      <thead>
        <tr>
          <th scope="col">
            <h3>{name.split(/(?<=_)/).map((word) => [word, <wbr />])}</h3>
          </th>
          <th scope="col">Mean{unit && `, in ${unit}`}</th>
          {differences && (
            <th scope="col" class="difference">
              Difference from {reference}
              {differences.areInPoints && ', in points'}
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ letter, estimate, difference }) => (
          <tr>
            <th scope="row">
              <VariantLabel letter={letter} />
            </th>
            <td data-hue={hueOf(letter)}>
              {estimate ? <Stated {...estimate} /> : <span class="muted">unknown</span>}
              <Track scale={scale} estimate={estimate} />
            </td>
            {differences && (
              <td class="difference" data-status={difference && STANDINGS[difference.outcome].status}>
                {difference ? (
                  <Stated {...difference} />
                ) : (
                  <span class="muted">{letter === reference ? 'reference' : 'unknown'}</span>
                )}
                <Track scale={differences.scale} estimate={difference} />
                {difference && <StandingChip outcome={difference.outcome} />}
              </td>
            )}
          </tr>
        ))}
      </tbody>
      <tfoot aria-hidden>
        <tr>
          <th />
          <td>
            <Ticks scale={scale} />
          </td>
          {differences && (
            <td class="difference">
              <Ticks scale={differences.scale} />
            </td>
          )}
        </tr>
      </tfoot>
    </table>
  )
}
