import { type FunctionComponent, h, render } from 'preact'
import { parseMarked } from './long-integers.ts'

/** Shows the data that `renderPage` has embedded. */
export function mount<View>(Page: FunctionComponent<{ report: View }>): void {
  const report = parseMarked(document.getElementById('report')!.textContent) as View
  render(h(Page, { report }), document.querySelector('main')!)
}
