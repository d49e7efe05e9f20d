import { faultText } from '../../../core/fault.ts'
import { count, listSome } from '../../../lib/wording.ts'
import { blockingSection, type Telling } from '../../../reports/bulletin/bulletin.ts'
import { percentOf, standingText } from '../../../text/agreement-text.ts'
import { formatDollars, spendingText } from '../../../text/money-text.ts'
import type { Section } from '../../../text/section.ts'
import type { Calibration, WeighedJudge } from '../calibration.ts'
import { disagreementSections } from './disagreements.ts'
import { figureSections } from './figures.ts'
import { rowsOf } from './rows.ts'

const MOST_NAMED = 3
const WORST_FIRST = ['not good enough', 'too many unscored', 'too few labels', 'good enough'] as const

function standingOfJudge({ metrics }: WeighedJudge): string {
  const worst = WORST_FIRST.find((standing) => metrics.some((one) => one.standing === standing))!
  const names = metrics.filter(({ standing }) => standing === worst).map(({ metric }) => metric)
  return `${standingText(worst)} on ${listSome(names, MOST_NAMED)}`
}

function titleOf({ judges, cheapest }: Calibration): string {
  if (judges.length === 1) return `${judges[0]!.name}: ${standingOfJudge(judges[0]!)}`
  const good = judges.filter(({ isGoodEnough }) => isGoodEnough)
  if (good.length === 0) return `None of the ${judges.length} judges is shown to be good enough`
  const unknown = good.filter(({ dollars }) => dollars === undefined).map(({ name }) => name)
  const atUnknownCost = `good enough at an unknown cost: ${unknown.join(', ')}`
  if (!cheapest) return `No judge can be called the cheapest. Shown to be ${atUnknownCost}`
  return unknown.length > 0
    ? `${cheapest} is the cheapest judge with a known cost that is good enough. Also ${atUnknownCost}`
    : `${cheapest} is the cheapest judge that is good enough`
}

const judgesSection = ({ judges }: Calibration): Section => ({
  title: ['Judges'],
  noun: 'judge',
  role: 'context',
  entries: [],
  table: {
    columns: [{ title: 'Judge' }, { title: 'Cost', isNumeric: true }, { title: 'Standing' }],
    rows: (judges.length > 1 ? judges : []).map((judge) => [
      [{ code: judge.name }],
      [judge.dollars === undefined ? 'unknown' : formatDollars(judge.dollars)],
      [standingOfJudge(judge)],
    ]),
  },
})

function blockingSections({ judges, isMet, minAgreement }: Calibration): Section[] {
  const who = judges.some(({ isGoodEnough }) => isGoodEnough) ? "The gate's own judge is not" : 'No judge is'
  const shortfall = `${who} shown to agree on ${percentOf(minAgreement)} of the bad answers and of the good ones, for every judged metric.`
  return [
    ...judges.flatMap(({ name, cutShortBy: fault }) =>
      fault
        ? blockingSection(
            `${name} was cut short`,
            `${faultText(fault)} Its last calibration stays.`,
            'NOT_EVALUATED',
          )
        : [],
    ),
    ...(isMet === false ? [blockingSection('"min-agreement" is not met', shortfall, 'FAILED')] : []),
  ]
}

export function tellCalibration(found: Calibration): Telling {
  const { minAgreement, spent, written } = found
  const rows = rowsOf(found)
  const kept: Section = {
    title: ['To commit'],
    noun: 'file',
    role: 'aside',
    entries: written.map((name) => ({ names: [{ name }], text: "A gate's report shows it from now on." })),
  }
  return {
    title: titleOf(found),
    facts: [`floor ${percentOf(minAgreement)}`, spendingText(spent) ?? count(0, 'model call')],
    sections: [
      judgesSection(found),
      ...figureSections(rows),
      ...disagreementSections(rows),
      ...blockingSections(found),
      kept,
    ],
  }
}
