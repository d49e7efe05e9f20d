// Markdown tables, for the docs.
export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`
export const printRow = (cells: (string | number)[]): void => console.log(`| ${cells.join(' | ')} |`)

export function printHead(titles: string[]): void {
  console.log()
  printRow(titles)
  printRow(titles.map(() => '---'))
}
