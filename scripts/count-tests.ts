// Adds up the reports that `jest --json` wrote. A test file that could not load counts as one failure.
import { existsSync, readFileSync } from 'node:fs'

type Report = Record<'numPassedTests' | 'numFailedTests' | 'numRuntimeErrorTestSuites', number>

const reports = process.argv
  .slice(2)
  .filter((file) => existsSync(file))
  .map((file) => JSON.parse(readFileSync(file, 'utf8')) as Report)
const total = (count: keyof Report): number => reports.reduce((sum, report) => sum + report[count], 0)

console.log(
  `${total('numPassedTests')} passed, ${total('numFailedTests') + total('numRuntimeErrorTestSuites')} failed`,
)
