import { join, resolve } from 'node:path'
import { setOutput } from '@actions/core'
import type { GateRun } from '../app/gate.ts'
import { countCases } from '../core/results.ts'

export const ACTION_OUTPUTS = {
  verdict: '"passed", "failed", or "error" if the run could not start.',
  passed: 'How many cases passed.',
  failed: 'How many cases failed.',
  'not-evaluated': 'How many cases could not be scored. They block, as failures do.',
  'results-file': 'The path of results.json.',
  'output-dir': 'The path of the folder that holds the results and reports.',
} satisfies Record<string, string>

export function setOutputs({ results, outputDir }: Omit<GateRun, 'interrupted'>): void {
  const outputs: Record<keyof typeof ACTION_OUTPUTS, string | number> = {
    verdict: results.verdict,
    passed: countCases(results, 'PASSED'),
    failed: countCases(results, 'FAILED'),
    'not-evaluated': countCases(results, 'NOT_EVALUATED'),
    'results-file': outputDir ? resolve(join(outputDir, 'results.json')) : '',
    'output-dir': outputDir ? resolve(outputDir) : '',
  }
  for (const [name, value] of Object.entries(outputs)) setOutput(name, value)
}
