import { execFileSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { stringifyJson } from '../../src/lib/json.ts'
import { cleanEnv } from './execute.ts'
import { QUICK_START, usePython } from './python.ts'

const PYTHON = await usePython('eval')

/** Gives `questions` as JSON to a script that runs ADK's own code, and returns the JSON that it prints. */
export const askAdk = (script: URL, questions: unknown): any =>
  JSON.parse(
    execFileSync(PYTHON.eval, ['-X', 'utf8', '-W', 'ignore', fileURLToPath(script)], {
      input: stringifyJson(questions),
      encoding: 'utf8',
      env: cleanEnv(QUICK_START),
      maxBuffer: Infinity,
    }),
  )
