import { paidRows, type Spending, totalOf } from '../../core/spending.ts'
import { sum } from '../../lib/exact-arithmetic.ts'
import { groupBy } from '../../lib/group-by.ts'
import type { StoredResults } from '../../results/schema.ts'
import { amountText, spendingText } from '../../text/money-text.ts'
import type { Phrase, Section } from '../../text/section.ts'

const ROLES = { agent: 'Agent', judge: 'Judge', simulator: 'Simulated user' }

const UNKNOWN = 'unknown'

const countText = (count: number | undefined): string => (count ? count.toLocaleString('en-US') : UNKNOWN)

/** Which models answered, and what they cost. */
export function spendingSection({ spent = [] }: Pick<StoredResults, 'spent'>): Section[] {
  const fact = spendingText(spent)
  if (!fact) return []
  const amounts: [title: string, text: (rows: Spending[]) => string | undefined][] = [
    ['Calls', (rows) => countText(sum(rows.map(({ calls }) => calls)))],
    ['Tokens', (rows) => countText(totalOf(rows, 'tokens'))],
    ['Cost', (rows) => amountText(paidRows(rows))],
  ]
  if (spent.some(({ replayed }) => replayed))
    amounts.push(['Replay saved', (rows) => amountText(rows.filter(({ replayed }) => replayed))])

  const rows = groupBy(spent, ({ role, model, onBase }) => `${role} ${model} ${onBase}`).map(
    (alike): Phrase[] => [
      [ROLES[alike[0].role] + (alike[0].onBase ? ', on the base' : '')],
      [alike[0].model ? { code: alike[0].model } : UNKNOWN],
      ...amounts.map(([, text]) => [text(alike) ?? UNKNOWN]),
    ],
  )
  const columns = [
    { title: 'Role' },
    { title: 'Model' },
    ...amounts.map(([title]) => ({ title, isNumeric: true as const })),
  ]
  return [
    {
      title: ['Models and cost'],
      noun: 'model',
      role: 'aside',
      besideVerdict: [fact],
      entries: [],
      table: { columns, rows },
    },
  ]
}
