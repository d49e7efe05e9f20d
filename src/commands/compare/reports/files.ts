import { SUMMARY_FILE } from '../../../results/output-files.ts'
import type { ReportFile } from '../../../results/output-folder.ts'
import { renderComparisonPage } from './html/html.ts'
import type { PageHome } from './html/views/report-link.ts'
import type { ComparisonOutline } from './outline.ts'
import { renderComparisonSummary } from './summary.ts'

export const comparisonFiles = (outline: ComparisonOutline, home: PageHome): ReportFile[] => [
  { name: 'comparison.json', content: [JSON.stringify(outline.comparison, undefined, 2), '\n'] },
  { name: SUMMARY_FILE, content: [renderComparisonSummary(outline)] },
  { name: 'report.html', content: renderComparisonPage(outline, home) },
]
