// oxlint-disable-next-line import/default -- The bundler makes the script's text the default export.
import script from './page/main.browser'
import { renderPage } from '../../../../reports/html/shell.ts'
import { plainText } from '../../../../text/section.ts'
import type { ComparisonOutline } from '../outline.ts'
import disputesStyle from './page/styles/disputes.css'
import figuresStyle from './page/styles/figures.css'
import variantsStyle from './page/styles/variants.css'
import { comparisonView } from './views/comparison-view.ts'
import type { PageHome } from './views/report-link.ts'

export function* renderComparisonPage(outline: ComparisonOutline, home: PageHome): Generator<string> {
  yield* renderPage({
    title: plainText(outline.title),
    script,
    ownStyle: variantsStyle + figuresStyle + disputesStyle,
    data: comparisonView(outline, home),
  })
}
