// One thing that is left out of the agent's requests, and how.
import type { AgentDetails } from '../../../core/invocation.ts'
import type { AgentPrompt, PromptRevision } from '../../../core/revision.ts'
import type { Transcript } from '../../../core/transcript.ts'
import { snakeCase } from '../../../lib/casing.ts'
import { isObject, type JsonObject } from '../../../lib/json.ts'
import type { OmissionKind } from './findings.ts'
import { paragraphsIn, withoutParagraphs } from './paragraphs.ts'

export interface Omission {
  kind: OmissionKind
  /** A tool's name, a paragraph, or each wording of a passage. */
  texts: string[]
  /** It is left out wherever it stands, for all of these at once. */
  agents: string[]
  /** Which of an instruction's paragraphs go. Unset for a tool. */
  picks?(paragraphs: string[], agent: string): boolean[]
}

/** How each agent was set up in each turn. */
export const setupsIn = ({ turns }: Transcript): AgentDetails[] =>
  turns.flatMap(({ appDetails }) => Object.values(appDetails?.agentDetails ?? {}))

export const toolNamesIn = (tools: JsonObject[]): string[] =>
  tools.flatMap(({ functionDeclarations, ...builtIn }) => [
    ...[functionDeclarations]
      .flat()
      .flatMap((one) => (isObject(one) && typeof one.name === 'string' ? one.name : [])),
    ...Object.keys(builtIn).map(snakeCase),
  ])

/** Undefined if the prompt does not hold it. The saved texts are masked, so `mask` must make the same of a live one. */
export function revisionFor(
  omission: Omission,
  { instruction, dynamicInstruction, tools }: AgentPrompt,
  agent: string,
  mask: (text: string) => string = String,
): PromptRevision | undefined {
  const [name] = omission.texts
  if (!omission.picks) return toolNamesIn(tools).includes(name!) ? { withoutTool: name } : undefined

  const whole = [instruction, dynamicInstruction].filter(Boolean).join('\n\n')
  const paragraphs = paragraphsIn(whole)
  const picks = omission.picks(
    paragraphs.map(({ text }) => mask(text)),
    agent,
  )
  const picked = paragraphs.filter((_, position) => picks[position])
  if (picked.length === 0) return undefined
  const revised = (part: string, offset: number): string | undefined => {
    const rest = withoutParagraphs(part, offset, picked)
    return rest === part ? undefined : rest
  }
  return {
    instruction: revised(instruction, 0),
    dynamicInstruction: revised(dynamicInstruction, whole.length - dynamicInstruction.length),
  }
}

export const isIn = (omission: Omission, { name, instructions, toolDeclarations }: AgentDetails): boolean =>
  revisionFor(
    omission,
    { instruction: instructions, dynamicInstruction: '', tools: toolDeclarations },
    name,
  ) !== undefined
