import { h, render } from 'preact'
import { Report } from './report.tsx'
import type { ReportView } from './view.ts'

const report = JSON.parse(document.getElementById('report')!.textContent) as ReportView

render(h(Report, { report }), document.querySelector('main')!)
