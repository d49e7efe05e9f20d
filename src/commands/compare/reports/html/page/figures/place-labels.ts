// Finds room for each point's label. All lengths are in pixels.

export interface Spot {
  x: number
  y: number
}

/** A point, whose interval is a vertical line. */
export interface PlottedSpot extends Spot {
  top: number
  bottom: number
}

export const LABEL_SIZE = 20

const CLEARANCE = LABEL_SIZE + 3
const RINGS = 8

/** Steps from a point, nearest first, and to its right before its left. */
const OFFSETS = Array.from({ length: 2 * RINGS + 1 }, (_, at) => RINGS - at)
  .flatMap((x, _, all) => all.map((y) => ({ x: x * CLEARANCE, y: -y * CLEARANCE })))
  .sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y))

/** Each label takes the nearest spot that covers no other label and no interval, or failing that, no other label. */
export function placeLabels(points: PlottedSpot[], isInside: (spot: Spot) => boolean): Spot[] {
  const labels: Spot[] = []
  const isFree = ({ x, y }: Spot): boolean =>
    labels.every((label) => Math.max(Math.abs(label.x - x), Math.abs(label.y - y)) > LABEL_SIZE)
  const missesIntervals = ({ x, y }: Spot): boolean =>
    points.every((one) => Math.max(Math.abs(one.x - x), one.top - y, y - one.bottom) > LABEL_SIZE * 0.8)
  for (const point of points) {
    const spots = OFFSETS.map(({ x, y }) => ({ x: point.x + x, y: point.y + y })).filter(
      (spot) => isInside(spot) && isFree(spot),
    )
    labels.push(spots.find(missesIntervals) ?? spots[0] ?? point)
  }
  return labels
}
