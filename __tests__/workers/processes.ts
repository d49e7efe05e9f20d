import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Project } from '../support/project.ts'

/** For a puppet. Its acts write the ids of their worker, and of the children that they start, to `NAME.pids`. */
export const STRAY_ACTS = {
  Python: `import os, subprocess, time

def note(name, sessions):
    children = [subprocess.Popen(["sleep", "170"], start_new_session=own).pid for own in sessions]
    with open(f"{name}.draft", "w") as file:
        print(os.getpid(), *children, file=file)
    os.replace(f"{name}.draft", f"{name}.pids")

def hangs():
    note("hangs", [False, True])
    time.sleep(170)

def spins():
    note("spins", [False])
    while True:
        pass

def litters():
    note("litters", [False, True])

def hides():
    daemon = subprocess.check_output("env -i setsid sleep 170 >/dev/null 2>&1 & echo $!", shell=True, text=True, env={"PATH": os.defpath})
    with open("hides.pids", "w") as file:
        print(os.getpid(), daemon, file=file)
`,
  TypeScript: `import { exec, spawn } from 'node:child_process'
import { renameSync, writeFileSync } from 'node:fs'
import { promisify } from 'node:util'

function note(name: string, sessions: boolean[]) {
  const children = sessions.map((detached) => spawn('sleep', ['170'], { detached, stdio: 'ignore' }).pid)
  writeFileSync(name + '.draft', [process.pid, ...children].join(' '))
  renameSync(name + '.draft', name + '.pids')
}

export function hangs() {
  note('hangs', [false, true])
  return new Promise(() => {})
}

export function spins() {
  note('spins', [false])
  for (;;);
}

export const litters = () => note('litters', [false, true])

export async function hides() {
  const { stdout } = await promisify(exec)('setsid sleep 170 >/dev/null 2>&1 & echo $!', { env: { PATH: '/bin:/usr/bin' } })
  writeFileSync('hides.pids', process.pid + ' ' + stdout)
}
`,
}

/** False if the condition still does not hold after `seconds`. */
export async function eventually(holds: () => boolean, seconds = 120): Promise<boolean> {
  const giveUpAt = Date.now() + seconds * 1000
  while (!holds() && Date.now() < giveUpAt) await sleep(100)
  return holds()
}

export const hasBegun = (project: Project, act: string): boolean => existsSync(project.path(`${act}.pids`))

/** A zombie has ended: in a container, nothing may ever collect it. */
const isRunning = (pid: number): boolean =>
  /^\s*[^Z\s]/.test(spawnSync('ps', ['-o', 'stat=', '-p', String(pid)], { encoding: 'utf8' }).stdout)

/** Which of an act's processes go on running. They are then ended, so that a failing test leaves none. */
export async function survivorsOf(project: Project, act: string): Promise<string[]> {
  const pids = project.read(`${act}.pids`).trim().split(' ').map(Number)
  await eventually(() => !pids.some(isRunning), 10)
  const survivors = pids.filter(isRunning)
  for (const pid of survivors) process.kill(pid, 'SIGKILL')
  return survivors.map((pid) => ['worker', 'child', 'child in its own session'][pids.indexOf(pid)]!)
}
