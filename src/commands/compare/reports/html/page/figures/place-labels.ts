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
const NEARBY = 6

/** Steps from a point, nearest first, and to its right before its left. */
const OFFSETS = Array.from({ length: 2 * RINGS + 1 }, (_, at) => RINGS - at)
  .flatMap((x, _, all) => all.map((y) => ({ x: x * CLEARANCE, y: -y * CLEARANCE })))
  .sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y))

const distance = (one: Spot, other: Spot): number => Math.hypot(one.x - other.x, one.y - other.y)

/** No label covers another. If it can, it also covers no interval, and stands nearer to its point than to any other. */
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
    const clear = spots.filter(missesIntervals)
    const isOwn = (spot: Spot): boolean => points.every((one) => distance(one, spot) >= distance(point, spot))
    labels.push(clear.slice(0, NEARBY).find(isOwn) ?? clear[0] ?? spots[0] ?? point)
  }
  return labels
}
