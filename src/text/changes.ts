import type { Change, Loosening } from '../core/loosening.ts'
import { snakeCase } from '../lib/casing.ts'
import { isObject, stringifyJson } from '../lib/json.ts'
import { clip } from '../lib/wording.ts'
import { canonicalText } from './canonical-text.ts'

const LONGEST_VALUE = 120

export const sameMeaning = (a: unknown, b: unknown): boolean =>
  a === b || canonicalText(a) === canonicalText(b)

/** The innermost fields in which two settings differ. A list counts as one value, and so does a matcher. */
export function changesBetween(before: unknown, after: unknown, path: string[] = []): Change[] {
  if (sameMeaning(before, after)) return []
  if (!isObject(before) || !isObject(after) || before.type !== after.type) return [{ path, before, after }]
  return Object.keys({ ...before, ...after })
    .filter((key) => !sameMeaning({ [key]: before[key] }, { [key]: after[key] }))
    .flatMap((key) => changesBetween(before[key], after[key], [...path, key]))
}

export function showValue(value: unknown): string {
  const text =
    value === undefined ? 'nothing' : typeof value === 'string' ? JSON.stringify(value) : spell(value)
  return clip(text, LONGEST_VALUE)
}

const spell = (value: unknown): string =>
  isObject(value) || Array.isArray(value) ? canonicalText(value) : stringifyJson(value)

const missingFrom = (list: unknown[], items: unknown[]): unknown[] =>
  items.filter((item) => !list.some((other) => sameMeaning(item, other)))

/** "from A to B", both cut so that they still differ. */
export function fromTo(before: unknown, after: unknown): string {
  if (Array.isArray(before) && Array.isArray(after)) {
    const [lost, gained] = [missingFrom(after, before), missingFrom(before, after)]
    const parts = [
      lost.length > 0 && `losing ${showValue(lost)}`,
      gained.length > 0 && `gaining ${showValue(gained)}`,
    ]
    return `by ${parts.filter(Boolean).join(' and ') || 'reordering'}`
  }
  if (typeof before !== 'string' || typeof after !== 'string') {
    return showValue(before) === showValue(after)
      ? 'in its details'
      : `from ${showValue(before)} to ${showValue(after)}`
  }
  let alike = 0
  while (alike < before.length && before[alike] === after[alike]) alike++
  const start = alike < LONGEST_VALUE * 0.75 ? 0 : before.lastIndexOf(' ', alike - LONGEST_VALUE / 4) + 1
  const [was, is] = [before, after].map((text) => showValue(start > 0 ? `…${text.slice(start)}` : text))
  return `from ${was} to ${is}`
}

export const describeChange = ({ path, before, after }: Change): string =>
  `${path.map(snakeCase).join('.')} changed ${fromTo(before, after)}.`

/** Every item of the first list is still in the second. */
export function onlyGrew(before: unknown, after: unknown): boolean {
  return Array.isArray(before) && Array.isArray(after) && missingFrom(after, before).length === 0
}

export const rose = ({ before, after }: Change): boolean =>
  typeof before === 'number' && typeof after === 'number' && after > before

/** Each difference between two values of a setting whose effect is not known. */
export const changedSettings = (before: object, after: object): Loosening[] =>
  changesBetween(before, after).map((change) => ({
    kind: 'changed setting',
    message: describeChange(change),
  }))
