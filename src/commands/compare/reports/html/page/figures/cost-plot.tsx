import type { RefObject, VNode } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import { capitalized } from '../../../../../../lib/wording.ts'
import { hueOf, VariantLabel } from '../badges.tsx'
import type { PlotView } from '../view.ts'
import { LABEL_SIZE, placeLabels, type PlottedSpot, type Spot } from './place-labels.ts'
import { positionOn } from './position.ts'
import { Stated } from './stated.tsx'

const HEIGHT = 300
const [LEFT, RIGHT, TOP, BOTTOM] = [46, 30, 14, HEIGHT - 46]
const ROOM_FOR_A_TICK = 58

/** The plot is drawn at its real size, since a scaled one would have tiny letters on a phone. */
function useWidth(element: RefObject<Element | null>): number {
  const [width, setWidth] = useState(0)
  useLayoutEffect(() => {
    const measure = (): void => setWidth(element.current!.clientWidth)
    measure()
    addEventListener('resize', measure)
    return () => removeEventListener('resize', measure)
  }, [element])
  return width
}

const Point = ({ letter, at, label }: { letter: string; at: PlottedSpot; label: Spot }): VNode => (
  <g class="point" data-hue={hueOf(letter)}>
    <path d={`M${at.x - 4} ${at.top}h8m-4 0V${at.bottom}m-4 0h8`} />
    <path class="leader" d={`M${at.x} ${at.y}L${label.x} ${label.y}`} />
    <circle cx={at.x} cy={at.y} r={5} />
  </g>
)

const PointLabel = ({ letter, x, y }: Spot & { letter: string }): VNode => (
  <g class="point-label" data-hue={hueOf(letter)}>
    <rect x={x - LABEL_SIZE / 2} y={y - LABEL_SIZE / 2} width={LABEL_SIZE} height={LABEL_SIZE} rx={5} />
    <text x={x} y={y}>
      {letter}
    </text>
  </g>
)

function Drawing({
  plot: { axis, costs, passRates, points },
  width,
}: {
  plot: PlotView
  width: number
}): VNode {
  const span = width - LEFT - RIGHT
  const xOf = (cost: number): number => LEFT + positionOn(costs, cost) * span
  const yOf = (share: number): number => BOTTOM - positionOn(passRates, share) * (BOTTOM - TOP)
  const spots = points.map(({ cost, passRate: { value, low, high } }) => ({
    x: xOf(cost),
    y: yOf(value),
    top: yOf(high),
    bottom: yOf(low),
  }))
  const labels = placeLabels(
    spots,
    ({ x, y }) => x >= LEFT && x <= width - LABEL_SIZE / 2 && y >= TOP && y <= BOTTOM,
  )
  const everyNth = Math.ceil((ROOM_FOR_A_TICK * (costs.length - 1)) / span)
  return (
    <>
      {passRates.map(({ value, text }) => (
        <g class="across">
          <path d={`M${LEFT} ${yOf(value)}h${span}`} />
          <text x={LEFT - 8} y={yOf(value)}>
            {text}
          </text>
        </g>
      ))}
      {costs.map(({ value, text }, at) => (
        <g class="upright">
          <path d={`M${xOf(value)} ${TOP}V${BOTTOM}`} />
          <text x={xOf(value)} y={BOTTOM + 16}>
            {at % everyNth === 0 && text}
          </text>
        </g>
      ))}
      <text x={LEFT + span / 2} y={HEIGHT - 9}>
        {capitalized(axis)}
      </text>
      {points.map(({ letter }, at) => (
        <Point letter={letter} at={spots[at]!} label={labels[at]!} />
      ))}
      {points.map(({ letter }, at) => (
        <PointLabel letter={letter} {...labels[at]!} />
      ))}
    </>
  )
}

export function CostPlot({ plot }: { plot: PlotView }): VNode {
  const frame = useRef<SVGSVGElement>(null)
  const width = useWidth(frame)
  const title = `Pass rate against ${plot.axis}`
  return (
    <figure class="card cost-plot">
      <h3>{title}</h3>
      <svg
        ref={frame}
        height={HEIGHT}
        role="img"
        aria-label={`${title}. The list that follows has its points.`}
      >
        {width > 0 && <Drawing plot={plot} width={width} />}
      </svg>
      <figcaption class="stack">
        <ul class="stack">
          {plot.points.map(({ letter, passRate, costText }) => (
            <li>
              <VariantLabel letter={letter} />{' '}
              <p>
                <Stated {...passRate} /> at <b>{costText}</b>
              </p>
            </li>
          ))}
        </ul>
        <p class="note muted">Higher and further left is better. Each line is an interval.</p>
      </figcaption>
    </figure>
  )
}
