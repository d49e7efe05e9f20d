// Names and texts in rules are taken letter for letter. Written as a pattern or a list, they would never match.
import * as z from 'zod'

function toolNameProblem(name: string): string | undefined {
  if (/[,;|]/.test(name))
    return `"${name}" is taken as one name. List the tools one by one: ["first", "second"].`
  if (/[*?^$[\]{}()\\+]|^\/.*\/\w*$/.test(name))
    return `"${name}" is taken as a name, letter for letter. List each tool by its name, or use "allowed_tools".`
  return name === name.trim() ? undefined : `"${name}" has a space at one end. Remove it.`
}

const PATTERN_SIGNS = [
  /\\[dwsb](?![a-z]{2})|\\b\w+\\b|\\[.$()]|[\b]/,
  /\.[*+]|[\])][*+]\??$|[\])]\{\d+(,\d*)?\}/,
  /\[\^?(\w-\w)+[\w ]*\]|\[[A-Z][a-z]\]\p{L}/u,
  /\(\?[a-z:=!<]|^\^\p{L}|\p{L}\$$|^\/.+\/[gimsu]+$|^\/[^/]+\/$/u,
  /[\p{L}\d]\|[\p{L}\d]/u,
  /^[^*]*\p{L}\*[^*]*$/u,
]

const textProblem = (text: string): string | undefined =>
  PATTERN_SIGNS.some((sign) => sign.test(text))
    ? 'This looks like a pattern, but "answer_excludes" looks for the very text. Put it under "answer_never_matches", with a backslash before any sign that is meant literally.'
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
