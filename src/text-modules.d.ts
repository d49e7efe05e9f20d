/** The bundler inlines Markdown files, which hold the prompts, as text. */
declare module '*.md' {
  const text: string
  export default text
}

declare module '*.css' {
  const text: string
  export default text
}

/**
 * The text of a script for a page, bundled from `*.browser.ts`. It is imported without the extension, or
 * TypeScript would take it for a module that runs here.
 */
declare module '*.browser' {
  const script: string
  export default script
}
