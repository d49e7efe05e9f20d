import { isError } from '../../core/problem.ts'
import { countCases } from '../../core/stored-case.ts'
import { count } from '../../lib/wording.ts'
import type { StoredResults } from '../../results/schema.ts'
import type { Section } from '../../text/section.ts'

/** The verdict in words, the same in every report. */
export function headlineOfResults(
  results: StoredResults,
  sections: Section[],
): { title: string; detail: string } {
  if (results.verdict === 'error') {
    const errors = `${count(results.problems.filter(isError).length, 'error')} to fix`
    return results.cases.length === 0
      ? { title: 'Could not start', detail: `${errors}, nothing was evaluated` }
      : {
          title: 'Could not finish',
          detail: `${errors}, after evaluating ${count(results.cases.length, 'case')}`,
        }
  }
  const total = count(results.cases.length, 'case')
  const failed = countCases(results, 'FAILED')
  const unscored = countCases(results, 'NOT_EVALUATED')
  const passed = `${countCases(results, 'PASSED').toLocaleString('en-US')} of ${total} passed`
  const parts = [
    failed > 0 && `${failed.toLocaleString('en-US')} failed`,
    unscored > 0 && `${unscored.toLocaleString('en-US')} not evaluated`,
    results.faults.length > 0 && `${count(results.faults.length, 'fault')} in the run itself`,
    passed,
    ...sections.map(({ inVerdict }) => inVerdict),
    results.shard && `in shard ${results.shard.index}/${results.shard.total}`,
  ]
  return {
    title: results.verdict === 'passed' ? 'Passed' : 'Blocked',
    detail: parts.filter(Boolean).join(', '),
  }
}
