/**
 * Sets text apart in a prompt as data. Only what looks like the fence's own tag is escaped, so the text can
 * neither close its block nor open another, and code or markup in it stays as written.
 */
export const fence = (name: string, text: string): string =>
  `<data name="${name}">\n${text.replace(/<(?=[\s/]*data\b)/gi, '&lt;')}\n</data>`
