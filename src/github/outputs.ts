import { setOutput } from '@actions/core'
import type { FinishedComparison } from '../commands/compare/compare.ts'
import type { Inquired } from '../commands/issue-bulletin.ts'
import { paidRows, type Spending, totalOf } from '../core/spending.ts'
import { countCases } from '../core/stored-case.ts'
import type { Conclusion } from '../engine/caller.ts'
import type { Root } from '../lib/root.ts'
import { RESULTS_FILE } from '../results/output-files.ts'

export const ACTION_OUTPUTS = {
  verdict:
    '"passed", "failed", or "error" if the run could not start or could not finish. With "compare": "compared", "incomplete" or "error". With "audit" or "calibrate": "examined", "fell short" or "error".',
  passed: 'How many cases passed.',
  failed: 'How many cases failed.',
  'not-evaluated': 'How many cases could not be scored. They block, as failures do.',
  cost: 'What the model calls cost, in US dollars. Empty unless all of that is known.',
  'results-file': 'The path of results.json.',
  'output-dir': 'The path of the folder that holds the results and reports.',
  comparison:
    'With "compare": "better", "worse", "cannot tell" or "not ranked", a line for each variant but the reference.',
  caught: 'With "audit": the share of the spoilings that are shown to be caught, from 0 to 1.',
} satisfies Record<string, string>

type Outputs = Record<keyof typeof ACTION_OUTPUTS, string | number>

function setAll(outputs: Partial<Outputs>): void {
  for (const [name, value] of Object.entries(outputs)) setOutput(name, value)
}

function costOutput(spent: Spending[] | undefined): string {
  const dollars = spent && totalOf(paidRows(spent), 'dollars')
  return dollars?.toLocaleString('en-US', { useGrouping: false, maximumFractionDigits: 12 }) ?? ''
}

export function setOutputs({ results, outputDir }: Conclusion, root: Root): void {
  setAll({
    verdict: results.verdict,
    passed: countCases(results, 'PASSED'),
    failed: countCases(results, 'FAILED'),
    'not-evaluated': countCases(results, 'NOT_EVALUATED'),
    cost: costOutput(results.spent),
    'results-file': outputDir ? root.resolve(outputDir, RESULTS_FILE) : '',
    'output-dir': outputDir ? root.resolve(outputDir) : '',
  } satisfies Omit<Outputs, 'comparison' | 'caught'>)
}

export function setComparisonOutputs({ outline, outputDir }: FinishedComparison, root: Root): void {
  setAll({
    verdict: outline.comparison.status,
    cost: outline.spent.length > 0 ? costOutput(outline.spent.flat()) : '',
    comparison: outline.findings.map(({ outcome }) => outcome).join('\n'),
    'output-dir': outputDir ? root.resolve(outputDir) : '',
  })
}

/** Never "passed", which a later step could take for the agent's verdict. */
const EXAMINED = { passed: 'examined', failed: 'fell short', error: 'error' }

export function setExaminationOutputs(
  { found, bulletin, outputDir }: Inquired<{ spent: Spending[]; shareAtLeast?: number }>,
  root: Root,
): void {
  setAll({
    verdict: EXAMINED[bulletin.verdict],
    cost: costOutput(found?.spent),
    caught: found?.shareAtLeast ?? '',
    'output-dir': outputDir ? root.resolve(outputDir) : '',
  })
}
