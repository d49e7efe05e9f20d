// Times adk-gate beside `adk eval` on the same cases and the same stand-in model. See docs/performance.md.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { Argument, Option, program } from 'commander'
import { type Cost, measure } from './measure.ts'
import { type Calls, startModel } from './model.ts'
import { writeProject } from './project.ts'
import { type Runner, RUNNERS } from './runners.ts'
import { callProblem, resultProblem } from './verify.ts'
import { type Workload, WORKLOADS } from './workloads.ts'

const USUAL = ['one', 'pr', 'pr-replayed', 'pr-dissent', 'wide', 'quota']

program
  .addArgument(new Argument('[workload...]').choices(Object.keys(WORKLOADS)).default(USUAL))
  .addOption(new Option('--runners <name...>').choices(Object.keys(RUNNERS)).default(Object.keys(RUNNERS)))
  .option('--repeat <n>', 'The median of this many runs is shown.', Number, 1)
  .option('--bin <file>', 'The command to measure.', 'dist/bin.js')
  .parse()
const options = program.opts<{ runners: string[]; repeat: number; bin: string }>()

async function play(command: string[], dir: string, workload: Workload): Promise<Cost & Calls> {
  const model = await startModel(workload)
  // No real credentials, and no library that dials out unasked.
  const quiet = { NO_GCE_CHECK: 'true', LITELLM_LOCAL_MODEL_COST_MAP: 'True' }
  const cost = await measure(command, dir, {
    PATH: process.env.PATH,
    HOME: dir,
    PYTHONPATH: dir,
    ...quiet,
    ...model.env,
  })
  return { ...cost, ...model.close() }
}

async function runOnce(runner: Runner, workload: Workload): Promise<Cost & Calls> {
  const dir = mkdtempSync(join(tmpdir(), 'adk-gate-bench-'))
  const metrics = writeProject(dir, workload, runner.language, runner.isTuned && workload.tuned?.judgeLimit)
  const command = runner.command(workload, resolve(options.bin))
  const inMode = (mode: string): string[] => [...command, '--recordings', 'recordings', '--mode', mode]
  if (workload.replayed) await play(inMode('record'), dir, workload)
  const run = await play(workload.replayed ? inMode('replay') : command, dir, workload)
  const problem = run.exit
    ? `it ended with ${run.exit}`
    : (callProblem(workload, run) ?? resultProblem(join(dir, runner.resultFolder), workload, metrics))
  if (problem) throw new Error(`This run does not count: ${problem}. Its files and run.log are in ${dir}.`)
  rmSync(dir, { recursive: true })
  return run
}

/** A replay is held against `adk eval` making the calls, as that is all it can do. */
const wallTimes = new Map<string, number>()

for (const name of program.processedArgs[0] as string[]) {
  const workload = WORKLOADS[name] as Workload
  const rows: Record<string, object> = {}
  for (const [label, runner] of Object.entries(RUNNERS).filter(([one]) => options.runners.includes(one))) {
    if ((runner.isTuned && !workload.tuned) || (workload.replayed && !runner.canReplay)) continue
    const runs = []
    while (runs.length < options.repeat) runs.push(await runOnce(runner, workload))
    const run = runs.toSorted((a, b) => a.wallSeconds - b.wallSeconds)[runs.length >> 1] as Cost & Calls
    wallTimes.set(`${name} ${label}`, run.wallSeconds)
    const over = (peer: string): number | undefined => {
      const peers = wallTimes.get(`${name.replace('-replayed', '')} ${peer}`)
      return peers && Number((run.wallSeconds / peers).toFixed(3))
    }
    rows[label] = {
      'wall s': Number(run.wallSeconds.toFixed(2)),
      'peak MB': Math.round(run.peakMegabytes),
      'agent calls': run.agent,
      'judge calls': run.judge,
      '429s': run.refused,
      '÷ adk': over('adk'),
      '÷ tuned': over('adk-tuned'),
    }
  }
  console.log(name)
  console.table(rows)
}
