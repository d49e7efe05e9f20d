import { pidtree } from 'pidtree'

/** Workers lead their own process groups, so this ends one with whatever it started in the usual way. */
export function killGroup(pid: number): void {
  for (const target of [-pid, pid]) {
    try {
      return void process.kill(target, 'SIGKILL')
    } catch {
      // It leads no group, or has ended already.
    }
  }
}

/** Also finds those that left the group, as MCP servers do. Listing processes is too slow to do for every case. */
export async function killTree(pid: number): Promise<void> {
  const descendants = await pidtree(pid).catch(() => [])
  for (const member of [pid, ...descendants]) killGroup(member)
}
