import type { ScaleView } from '../view.ts'

/** How far along the scale a value lies, from 0 to 1. */
export function positionOn(scale: ScaleView, value: number): number {
  const [first, last] = [scale[0]!.value, scale.at(-1)!.value]
  return (value - first) / (last - first)
}
