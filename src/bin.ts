import { runCommand } from './cli/program.ts'

await runCommand(process.argv)
