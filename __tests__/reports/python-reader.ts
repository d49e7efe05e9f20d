import { execFileSync } from 'node:child_process'
import { usePython } from '../support/python.ts'

const PYTHON = await usePython('plain')

/** Hands `content` as `text` to a Python program that leaves what it read in `found`. */
export function readInPython(program: string, content: string): any {
  const script = `import json, sys\ntext = sys.stdin.buffer.read().decode()\n${program}\nprint(json.dumps(found))`
  return JSON.parse(execFileSync(PYTHON.plain, ['-c', script], { input: content, encoding: 'utf8' }))
}
