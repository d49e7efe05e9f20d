// Names and texts in rules are taken letter for letter. Written as a pattern or a list, they would never match.
import * as z from 'zod'

function toolNameProblem(name: string): string | undefined {
  if (/[,;|]/.test(name))
    return `"${name}" is taken as one name. List the tools one by one: ["first", "second"].`
  if (/[*?^$[\]{}()\\+]|^\/.*\/\w*$/.test(name))
    return `"${name}" is taken as a name, letter for letter. List each tool by its name, or use "allowed_tools".`
  return name === name.trim() ? undefined : `"${name}" has a space at one end. Remove it.`
}

/** What a regular expression or a glob has, and prose, Markdown, prices and paths do not. */
const PATTERN_SIGNS = [
  /\\[dwsb](?![a-z]{2})|\\b\w+\\b|\\[.$()]|[\b]/,
  /\.\*(?!\*)|\.\+|[\])][*+]\??$|[\])]\{\d+(,\d*)?\}|\w\(\w+\)\?|\p{L}\?\p{L}/u,
  /\[\^?(\w-\w)+[\w ]*\]|\[[A-Z][a-z]\]\p{L}/u,
  /\(\?[a-z:=!<]|^\^\p{L}|\p{Ll}\$$|^\/[^/]+\/[gi]+$|^\/[^/]* [^/]*\/$/u,
  /[\p{L}\d] ?\| ?[\p{L}\d]/u,
  /^[^*]*\p{L}\*[^*]*$|^[^*]+[-_]\*$|^\*[^*\s][^*]*$|^\*[^*]+\*$/u,
]

/** Read as a pattern, each of these would look for signs that the writer does not mean. */
function notationProblem(pattern: string): string | undefined {
  if (pattern.includes('\b')) return 'In JSON, "\\b" is a backspace. Write "\\\\b" for the edge of a word.'
  return /^\/.+\/[gimsu]*$/s.test(pattern)
    ? 'Write a pattern without slashes around it, and a flag as "(?i)". To look for a slash, write "[/]".'
    : undefined
}

const textProblem = (text: string): string | undefined =>
  PATTERN_SIGNS.some((sign) => sign.test(text))
    ? 'This looks like a pattern, but "answer_excludes" looks for the very text. Put it under "answer_never_matches": start it with (?i) to ignore case, and escape any sign that is meant literally.'
    : undefined

const refusing = (problemOf: (text: string) => string | undefined): z.ZodString =>
  z
    .string()
    .min(1)
    .superRefine((text, context) => {
      const problem = problemOf(text)
      if (problem) context.addIssue({ code: 'custom', message: problem, continue: true })
    })

export const toolName = refusing(toolNameProblem)

export const bannedText = refusing(textProblem)

export const bannedPattern = refusing(notationProblem)
