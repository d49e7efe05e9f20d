// npm run generate [-- --check]
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { register } from 'node:module'
import { dirname, join } from 'node:path'
import { parseArgs } from 'node:util'
import { format, resolveConfig } from 'prettier'
import { ROOT } from './root.ts'

const { check } = parseArgs({ options: { check: { type: 'boolean' } } }).values

register('./generate/text-modules.js', import.meta.url)
const { generatedFiles } = await import('./generate/files.ts')

for (const [file, raw] of Object.entries(generatedFiles())) {
  const path = join(ROOT, file)
  const text = await format(raw, { ...(await resolveConfig(path)), filepath: path })
  if (existsSync(path) && readFileSync(path, 'utf8') === text) continue
  if (check) {
    console.error(`${file} is out of date. Run: npm run generate`)
    process.exitCode = 1
  } else {
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, text)
    console.log(`Wrote ${file}`)
  }
}
