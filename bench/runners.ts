// The contenders: how each is started in a project's folder, and where its result file lands.
import { pythonOf } from '../scripts/environments.ts'
import type { Language } from './project.ts'
import type { Workload } from './workloads.ts'

export interface Runner {
  language: Language
  isTuned?: true
  /** Only adk-gate has recordings. */
  canReplay?: true
  command(workload: Workload, bin: string): string[]
  resultFolder: string
}

const ARGUMENTS = ['eval', 'thermostat', 'bench.evalset.json', '--config_file_path', 'eval_config.json']

const adk: Runner = {
  language: 'python',
  command: () => [pythonOf('eval'), '-m', 'google.adk.cli', ...ARGUMENTS],
  resultFolder: 'thermostat/.adk/eval_history',
}

/** It gets the same Python as `adk eval`, though it needs less of it. */
const gate = (language: Language): Runner => ({
  language,
  canReplay: true,
  command: (_, bin) => [
    process.execPath,
    bin,
    ...ARGUMENTS,
    '--output-dir',
    'output',
    '--python',
    pythonOf('eval'),
  ],
  resultFolder: 'output',
})

export const RUNNERS: Record<string, Runner> = {
  adk,
  'adk-tuned': {
    ...adk,
    isTuned: true,
    command: (workload, bin) => [
      ...adk.command(workload, bin),
      '--parallelism',
      String(workload.tuned?.parallelism),
    ],
  },
  gate: gate('python'),
  'gate-node': gate('typescript'),
}
