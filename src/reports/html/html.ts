// oxlint-disable-next-line import/default -- The bundler makes the script's text the default export.
import script from './page/main.browser'
import type { Outline } from '../outline/outline.ts'
import { renderPage } from './shell.ts'
import { reportView } from './views/report-view.ts'

export function* renderHtml(outline: Outline): Generator<string> {
  yield* renderPage({ title: `${outline.title}: ${outline.detail}`, script, data: reportView(outline) })
}
