// A process of its own, which outlives the host just long enough to end what the host started. Workers cannot
// be left to do that: one that spins in the user's code never notices that the host is gone.
import { createInterface } from 'node:readline'
import { killFamily } from './process-tree.ts'

const alive = new Set<number>()

for await (const line of createInterface({ input: process.stdin })) {
  const pid = Number(line)
  if (pid > 0) alive.add(pid)
  else alive.delete(-pid)
}
await killFamily([...alive], process.argv[2])
