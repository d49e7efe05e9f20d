// What the new rates alone would not tell.
import { groupBy } from '../../lib/group-by.ts'
import { count } from '../../lib/wording.ts'
import type { StoredResults } from '../../results/schema.ts'
import { caseNamer } from '../../text/case-names.ts'
import { tallyText } from '../../text/score-text.ts'
import type { Entry, Section } from '../../text/section.ts'
import type { Measured } from './measured.ts'

export function caveatSections(
  { unmeasured, unlisted }: Measured,
  { cases, recordings }: StoredResults,
): Section[] {
  const nameOf = caseNamer(cases)
  const entries: Entry[] = groupBy(unlisted, ({ metric }) => metric).map((group) => ({
    label: group[0].metric,
    names: group.map(({ result, tally }) => ({ name: nameOf(result), note: `${tallyText(tally)} passed` })),
    text: 'gate.track_record does not list this metric, so one failed run will block. Fix the cause, or list it.',
  }))
  if (recordings?.replayed) {
    entries.unshift({
      label: 'Replayed',
      text: `${count(recordings.replayed, 'model call')} came from the recordings, so these are the rates of the day on which they were made. To measure the model as it is now, leave out "mode".`,
    })
  }
  if (unmeasured.length > 0) {
    entries.unshift({
      label: 'Not measured',
      names: unmeasured.map((result) => ({ name: nameOf(result) })),
      text: 'Runs crashed or went unscored, so what was on record stays.',
    })
  }
  return entries.length > 0
    ? [{ title: ['Take note'], noun: 'note', role: 'context', warns: true, entries }]
    : []
}
