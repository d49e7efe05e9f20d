// Which processes belong to a run: those that carry its brand in their environment, and their descendants.
import { execFile } from 'node:child_process'
import { readdir, readFile } from 'node:fs/promises'
import { promisify } from 'node:util'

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

async function outputOf(program: string, ...args: string[]): Promise<string> {
  const listing = promisify(execFile)(program, args, { maxBuffer: 2 ** 28, windowsHide: true })
  // Windows' programs wait for the end of their input.
  listing.child.stdin?.end()
  return (await listing).stdout
}

async function fromPs(): Promise<ListedProcess[]> {
  const all = process.platform === 'darwin' ? '-axEww' : '-A'
  const table = await outputOf('/bin/ps', all, '-o', 'pid=', '-o', 'ppid=', '-o', 'command=')
  return [...table.matchAll(/^ *(\d+) +(\d+) (.*)$/gm)].map(([, pid, ppid, environment]) => ({
    pid: Number(pid),
    ppid: Number(ppid),
    environment,
  }))
}

const LIST_IN_POWERSHELL =
  "Get-CimInstance Win32_Process | ForEach-Object { $_.ParentProcessId, $_.ProcessId, $_.CreationDate.Ticks -join ' ' }"

/**
 * Reads lines of a parent's id, an id and a start time. Windows goes on naming a parent that has ended, and soon gives its
 * id to another process. So one that is older than its parent, or than `ownPid`, is somebody else's.
 */
export function readWindowsTable(table: string, ownPid: number): ListedProcess[] {
  const rows = [...table.matchAll(/^(\d+) +(\d+) *(\d*)/gm)].map((row) => row.slice(1).map(Number))
  const starts = new Map(rows.map(([, pid, start]) => [pid, start]))
  return rows.flatMap(([ppid = 0, pid = 0, start = 0]) =>
    [ppid, ownPid].some((elder) => start < (starts.get(elder) ?? 0)) ? [] : { pid, ppid },
  )
}

/** Wine has only wmic, which Windows is dropping. There it tells no times, and writes UTF-16. */
async function fromWindows(): Promise<ListedProcess[]> {
  const table =
    (await outputOf('powershell', '-NoProfile', '-NonInteractive', '-Command', LIST_IN_POWERSHELL).catch(
      () => '',
    )) || (await outputOf('wmic', 'process', 'get', 'ParentProcessId,ProcessId')).replaceAll('\0', '')
  return readWindowsTable(table, process.pid)
}

function listProcesses(withEnvironment: boolean): Promise<ListedProcess[]> {
  if (process.platform === 'linux') return fromProc(withEnvironment)
  return process.platform === 'win32' ? fromWindows() : fromPs()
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
