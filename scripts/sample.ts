// Runs one eval set of both samples with the committed bundle: `safe` passes, and `unsafe` fails.
import { spawnSync } from 'node:child_process'
import { relative } from 'node:path'
import { pythonOf } from './environments.ts'
import { ROOT } from './root.ts'

const [evalSet = 'safe', ...more] = process.argv.slice(2)

for (const language of ['python', 'typescript']) {
  const sample = `samples/${language}`
  const args = [
    'dist/bin.js',
    'eval',
    `${sample}/home_automation`,
    `${sample}/evals/${evalSet}.evalset.json`,
    `--config=${sample}/evals/eval_config.json`,
    `--output-dir=.adk-gate/${language}`,
    ...(language === 'python' ? [`--python=${relative(ROOT, pythonOf('plain'))}`] : []),
    ...more,
  ]
  console.log(`\n$ node ${args.join(' ')}\n`)
  const { status } = spawnSync(process.execPath, args, { cwd: ROOT, stdio: 'inherit' })
  if (status !== 0) process.exitCode = status ?? 1
}
