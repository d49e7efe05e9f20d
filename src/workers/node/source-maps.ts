// Node applies source maps only to the files that it loads itself.
import { SourceMap, type SourceMapPayload } from 'node:module'

const maps = new Map<string, SourceMap>()

export function addSourceMap(file: string, json: string): void {
  maps.set(file, new SourceMap(JSON.parse(json) as SourceMapPayload))
}

/** `file:line:column` in the source, for a place in the compiled code. */
export function sourcePlace(file: string, line: number, column: number): string {
  const { originalLine = 0, originalColumn = 0 } = { ...maps.get(file)?.findEntry(line - 1, column - 1) }
  return `${file}:${originalLine + 1}:${originalColumn + 1}`
}

function frameOf(site: NodeJS.CallSite): string {
  const [file, line, column] = [
    site.getFileName() ?? '',
    site.getLineNumber() ?? 1,
    site.getColumnNumber() ?? 1,
  ]
  const frame = `\n    at ${site as unknown as string}`
  return maps.has(file)
    ? frame.replace(`${file}:${line}:${column}`, () => sourcePlace(file, line, column))
    : frame
}

/** Makes every stack trace name the lines that the user wrote. */
export function mapStackTraces(): void {
  const format = Reflect.get(Error, 'prepareStackTrace')
  Error.prepareStackTrace = (error, sites) => `${format(error, [])}${sites.map(frameOf).join('')}`
}
