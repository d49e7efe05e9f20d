import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from '../root.ts'

interface Manifest {
  name: string
  version: string
  license?: string
  author?: string | { name: string }
}

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/
const NOTICE_FILE = /^(licen[cs]e|copying|notice|third.?party)/i

function noticeOf(folder: string): string {
  const read = (file: string): string => readFileSync(join(ROOT, folder, file), 'utf8')
  const { name, version, license, author } = JSON.parse(read('package.json')) as Manifest
  const texts = readdirSync(join(ROOT, folder))
    .filter((file) => NOTICE_FILE.test(file))
    .sort()
    .map((file) => read(file).replaceAll('\r\n', '\n').trim())
  if (!license && texts.length === 0) throw new Error(`${name} has no licence, so it cannot be bundled.`)
  const holder = typeof author === 'object' ? author.name : author
  return [
    `${name} ${version}${license ? ` (${license})` : ''}`,
    ...(texts.length > 0 ? texts : [`${holder ? `By ${holder}. ` : ''}The package has no licence file.`]),
  ].join('\n\n')
}

/** The licence and notice files of every package that one of these source files belongs to. */
export function licenseNotices(sources: string[]): string {
  const folders = new Set(sources.flatMap((source) => PACKAGE_FOLDER.exec(source)?.[0] ?? []))
  const notices = new Set([...folders].map(noticeOf).sort())
  return `${['This bundle holds code from the packages below.', ...notices].join(`\n\n${'='.repeat(80)}\n`)}\n`
}
