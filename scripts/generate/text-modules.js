// A module hook that gives a .md file's text to its importer, as the bundle does.
import { readFileSync } from 'node:fs'

export function load(url, context, next) {
  if (!url.endsWith('.md')) return next(url, context)
  const source = `export default ${JSON.stringify(readFileSync(new URL(url), 'utf8'))}`
  return { format: 'module', source, shortCircuit: true }
}
