import { digestOf } from './digest.ts'
import { sortedBy } from './group-by.ts'

/** An order that looks random, and is the same on every machine. */
export const shuffled = <Item>(items: Item[], nameOf: (item: Item) => string): Item[] =>
  sortedBy(items, (item) => digestOf(nameOf(item)))
