import { setOutput } from '@actions/core'
import { paidRows, totalOf } from '../core/spending.ts'
import { countCases } from '../core/stored-case.ts'
import type { Conclusion } from '../engine/caller.ts'
import type { Root } from '../lib/root.ts'
import { RESULTS_FILE } from '../results/output-files.ts'

export const ACTION_OUTPUTS = {
  verdict: '"passed", "failed", or "error" if the run could not start or could not finish.',
  passed: 'How many cases passed.',
  failed: 'How many cases failed.',
  'not-evaluated': 'How many cases could not be scored. They block, as failures do.',
  cost: 'What the model calls cost, in US dollars. Empty unless all of that is known.',
  'results-file': 'The path of results.json.',
  'output-dir': 'The path of the folder that holds the results and reports.',
} satisfies Record<string, string>

export function setOutputs({ results, outputDir }: Conclusion, root: Root): void {
  const cost = results.spent && totalOf(paidRows(results.spent), 'dollars')
  const outputs: Record<keyof typeof ACTION_OUTPUTS, string | number> = {
    verdict: results.verdict,
    passed: countCases(results, 'PASSED'),
    failed: countCases(results, 'FAILED'),
    'not-evaluated': countCases(results, 'NOT_EVALUATED'),
    cost: cost?.toLocaleString('en-US', { useGrouping: false, maximumFractionDigits: 12 }) ?? '',
    'results-file': outputDir ? root.resolve(outputDir, RESULTS_FILE) : '',
    'output-dir': outputDir ? root.resolve(outputDir) : '',
  }
  for (const [name, value] of Object.entries(outputs)) setOutput(name, value)
}
