// Which processes belong to a run: those that carry its brand in their environment, and their descendants.
import { execFile } from 'node:child_process'
import { readdir, readFile } from 'node:fs/promises'
import { promisify } from 'node:util'
import { pidtree } from 'pidtree'

export interface ListedProcess {
  pid: number
  ppid: number
  /** Its variables, as far as the system shows them. */
  environment?: string
}

/** Slim containers have no `ps`. */
async function fromProc(withEnvironment: boolean): Promise<ListedProcess[]> {
  const read = (pid: string, file: string): Promise<string> =>
    readFile(`/proc/${pid}/${file}`, 'latin1').catch(() => '')
  const listed = (await readdir('/proc'))
    .filter((name) => /^\d+$/.test(name))
    .map(async (pid) => ({
      pid: Number(pid),
      // The program's name comes before it, in brackets, and may hold anything.
      ppid: Number(/\) \S (\d+) [^)]*$/.exec(await read(pid, 'stat'))?.[1]),
      environment: withEnvironment ? await read(pid, 'environ') : undefined,
    }))
  return Promise.all(listed)
}

async function fromMacOs(): Promise<ListedProcess[]> {
  const { stdout } = await promisify(execFile)('/bin/ps', ['-axEww', '-o', 'pid=,ppid=,command='], {
    maxBuffer: 2 ** 28,
  })
  return [...stdout.matchAll(/^ *(\d+) +(\d+) (.*)$/gm)].map(([, pid, ppid, environment]) => ({
    pid: Number(pid),
    ppid: Number(ppid),
    environment,
  }))
}

function listProcesses(withEnvironment: boolean): Promise<ListedProcess[]> {
  if (process.platform === 'linux') return fromProc(withEnvironment)
  return process.platform === 'darwin' ? fromMacOs() : pidtree(-1, { advanced: true })
}

/** `roots`, whatever carries `brand`, and all that descend from either. */
export async function familyOf(roots: number[], brand?: string): Promise<number[]> {
  // Windows shows no other process's variables, and is slow to list them.
  if (roots.length === 0 && process.platform === 'win32') return []
  const all = await listProcesses(brand !== undefined).catch((): ListedProcess[] => [])
  const branded = all.filter(({ environment }) => brand && environment?.includes(`${brand}=`))
  const family = new Set([...roots, ...branded.map(({ pid }) => pid)])
  for (const member of family) {
    for (const { pid, ppid } of all) if (ppid === member) family.add(pid)
  }
  return [...family]
}
