import { expect, test } from '@jest/globals'
import { readWindowsTable } from '../../src/workers/process-table.ts'

test('on Windows, a process whose ended parent had the same id is not taken for a child', () => {
  const rows = {
    idle: '0 0 ',
    host: '4 100 638000000050000000',
    worker: '100 200 638000000070000000',
    child: '200 300 638000000080000000',
    olderThanTheWorker: '200 400 638000000060000000',
    olderThanTheHost: '900 500 638000000010000000',
  }
  expect(readWindowsTable(Object.values(rows).join('\r\n'), 100)).toEqual([
    { pid: 100, ppid: 4 },
    { pid: 200, ppid: 100 },
    { pid: 300, ppid: 200 },
  ])
})
