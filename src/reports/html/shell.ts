// What every page is wrapped in: its policy, the shared styles, its data and its script.
import { createHash } from 'node:crypto'
import { jsonPieces } from '../../lib/json-pieces.ts'
import { oneLine } from '../../lib/plain-text.ts'
import baseStyle from './page/styles/base.css'
import caseStyle from './page/styles/case.css'
import listStyle from './page/styles/list.css'
import overviewStyle from './page/styles/overview.css'

export interface PageParts {
  /** Plain text, which may quote users. */
  title: string
  /** It renders `data` into `main`. */
  script: string
  ownStyle?: string
  /** For `jsonPieces` to write. */
  data: object
}

const hashOf = (source: string): string => `'sha256-${createHash('sha256').update(source).digest('base64')}'`

const asText = (text: string): string => oneLine(text).replaceAll('&', '&amp;').replaceAll('<', '&lt;')

/** With no `<` in it, nothing in the data can end its element. */
function* embed(data: unknown): Generator<string> {
  for (const piece of jsonPieces(data)) yield piece.replaceAll('<', '\\u003c')
}

/** One page that needs no other file, and whose policy lets it load nothing and run only its own script. */
export function* renderPage({ title, script, ownStyle = '', data }: PageParts): Generator<string> {
  const style = baseStyle + overviewStyle + listStyle + caseStyle + ownStyle
  yield `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src ${hashOf(script)}; style-src ${hashOf(style)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${asText(title)} · adk-gate</title>
<style>${style}</style>
<noscript>${asText(title)}. The rest of this page needs JavaScript; summary.md does not.</noscript>
<main></main>
<script type="application/json" id="report">`
  yield* embed(data)
  yield `</script>
<script>${script}</script>
</html>
`
}
