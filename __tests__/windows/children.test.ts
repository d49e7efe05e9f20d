import { existsSync } from 'node:fs'
import { describe, expect, test } from '@jest/globals'
import type { ExecuteOptions } from '../support/execute.ts'
import type { Project } from '../support/project.ts'
import { caseOf, complaintsOf, crashOf, evalsOf } from '../support/puppet.ts'
import { eventually } from '../workers/processes.ts'
import { addEnvironment, windowsProject } from './projects.ts'

const KINDS = ['plain', 'detached', 'through_shell']

/** Each bot starts a child of each kind, waits until all have written their ids, and then does as it is told. */
const BOTS = {
  'sleeper.mjs': `import { renameSync, writeFileSync } from 'node:fs'
writeFileSync(process.argv[2], String(process.pid))
renameSync(process.argv[2], process.argv[2] + '.pid')
setTimeout(() => {}, 170_000)`,
  'bot/bot.py': `import glob, os, subprocess, time

def chat(turn):
    node, quiet = os.environ["NODE"], {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    subprocess.Popen([node, "sleeper.mjs", "plain"], **quiet)
    subprocess.Popen([node, "sleeper.mjs", "detached"], creationflags=subprocess.DETACHED_PROCESS, **quiet)
    subprocess.Popen(f'"{node}" sleeper.mjs through_shell', shell=True, **quiet)
    while len(glob.glob("*.pid")) < 3 or os.environ["THEN"] == "hang":
        time.sleep(0.1)
    if os.environ["THEN"] == "die":
        os._exit(3)
    return "ok"
`,
  'bot/bot.mjs': `import { spawn } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'

export async function chat() {
  const { NODE, THEN } = process.env
  spawn(NODE, ['sleeper.mjs', 'plain'], { stdio: 'ignore' })
  spawn(NODE, ['sleeper.mjs', 'detached'], { stdio: 'ignore', detached: true })
  spawn('"' + NODE + '" sleeper.mjs through_shell', { stdio: 'ignore', shell: true })
  while (readdirSync('.').filter((file) => file.endsWith('.pid')).length < 3 || THEN === 'hang') await sleep(100)
  return 'ok'
}`,
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch {
    return false
  }
}

/** They are then ended, so that a failing test leaves none. */
async function survivorsIn(project: Project): Promise<string[]> {
  const pidOf = (kind: string) => Number(project.read(`${kind}.pid`))
  await eventually(() => !KINDS.map(pidOf).some(isRunning), 15)
  return KINDS.filter((kind) => isRunning(pidOf(kind)) && process.kill(pidOf(kind)))
}

const projectFor = (bot: string, evalCase: string | object = 'litters'): Project => {
  const project = windowsProject({ ...BOTS, ...evalsOf([evalCase]) })
  return bot.endsWith('.py') ? addEnvironment(project) : project
}

const run = (
  project: Project,
  bot: string,
  then: string,
  flags: string[] = [],
  options: ExecuteOptions = {},
) =>
  project.run(['eval', `${bot}:chat`, 'evals', ...flags], {
    ...options,
    env: { NODE: process.execPath, THEN: then },
  })

test.each([
  ['bot/bot.py', 'case'],
  ['bot/bot.mjs', 'case'],
  ['bot/bot.mjs', 'process'],
])('a normal stop of %s, isolated by %s, ends its children', async (bot, isolation) => {
  const project = projectFor(bot)
  const ended = await run(project, bot, 'answer', ['--isolation', isolation])
  expect(await survivorsIn(project)).toEqual([])
  expect(complaintsOf(ended)).toBe('')
})

test.each(['bot/bot.py', 'bot/bot.mjs'])('a timeout of %s ends its children', async (bot) => {
  const project = projectFor(bot, caseOf('litters', { gate: { timeout: 20 } }))
  const ended = await run(project, bot, 'hang')
  expect(await survivorsIn(project)).toEqual([])
  expect(crashOf(ended, 'litters')).toMatchObject({ cause: 'timeout' })
})

describe("a Python worker's children also end", () => {
  const bot = 'bot/bot.py'

  test('if it dies', async () => {
    const project = projectFor(bot)
    const ended = await run(project, bot, 'die')
    expect(await survivorsIn(project)).toEqual([])
    expect(crashOf(ended, 'litters')?.message).toContain('exited with code 3')
  })

  test('if the command is killed', async () => {
    const project = projectFor(bot)
    const haveBegun = () => KINDS.every((kind) => existsSync(project.path(`${kind}.pid`)))
    await run(project, bot, 'hang', [], {
      onStart: (host) => void eventually(haveBegun).then(() => host.kill()),
    })
    expect(await survivorsIn(project)).toEqual([])
  })
})
