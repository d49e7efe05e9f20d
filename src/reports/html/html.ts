// oxlint-disable import/default -- The bundler makes a script's text the default export.
import labellingScript from './page/labelling/main.browser'
import script from './page/main.browser'
import type { Outline } from '../outline/outline.ts'
import { labellingView } from './labelling/labelling-view.ts'
import labellingStyle from './page/labelling/labelling.css'
import { renderPage } from './shell.ts'
import { reportView } from './views/report-view.ts'

export function* renderHtml(outline: Outline): Generator<string> {
  const labelling = labellingView(outline.results.cases)
  yield* renderPage({
    title: `${outline.title}: ${outline.detail}`,
    ...(labelling ? { script: labellingScript, ownStyle: labellingStyle } : { script }),
    data: { ...reportView(outline), labelling },
  })
}
