/** The bundler inlines Markdown files, which hold the prompts, as text. */
declare module '*.md' {
  const text: string
  export default text
}
