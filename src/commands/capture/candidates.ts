// What a conversation must be free of before it may become a case, and the writing of those that are.
import * as z from 'zod'
import { getText } from '../../core/content.ts'
import { faultSchema, faultText } from '../../core/fault.ts'
import type { Problem } from '../../core/problem.ts'
import { REQUEST_CREDENTIAL } from '../../core/requests.ts'
import type { Spending } from '../../core/spending.ts'
import type { Transcript } from '../../core/transcript.ts'
import { appendCases, type NewCase } from '../../formats/eval-sets/append.ts'
import { oneLine } from '../../lib/plain-text.ts'
import type { Root } from '../../lib/root.ts'
import { identifier, openObject } from '../../lib/schema-fields.ts'
import { clip } from '../../lib/wording.ts'
import type { Options } from '../../options/options.ts'
import { holdsMask, type Mask } from '../../secrets/mask.ts'
import { HOLDS_MASK } from '../expectations.ts'
import type { CommonCase } from './common-case.ts'

export interface CaptureRequest extends Options {
  agent: string
  /** The eval set. */
  file: string
}

export interface Captured {
  added: (CommonCase & { id: string })[]
  /** The conversations that were left out, and why. */
  problems: Problem[]
  /** Set if the agent was run. */
  spent?: Spending[]
  /** A table of sessions, if the user has yet to choose among them. */
  choices?: string[]
}

/** One run of a conversation. */
export type Candidate = NewCase & Pick<Transcript, 'crash'>

const candidateSchema = openObject({
  turns: z.array(openObject({ calls: z.array(openObject({ name: identifier })) })),
  session: openObject({ appName: identifier }),
  crash: faultSchema,
}) as z.ZodType as z.ZodType<Candidate>

function whereSecretIs({ turns }: NewCase): string {
  const index = turns.findIndex(holdsMask)
  const signsIn = turns[index]?.message.parts.some(
    ({ functionResponse }) => functionResponse?.name === REQUEST_CREDENTIAL,
  )
  if (signsIn)
    return `Turn ${index + 1} signs in. Capture the prompts instead, with a mock for the tool that asks.`
  const [part] = Object.entries(turns[index] ?? {}).find(([, value]) => holdsMask(value)) ?? []
  return `${part ? `It is in the ${part} of turn ${index + 1}. ` : ''}Keep it out of the conversation, or mock the tool that supplies it.`
}

/** The error by which a conversation is left out. */
export function refusal({ turns }: NewCase, why: string, mask: Mask): Problem {
  const prompt = clip(oneLine(mask.all(getText(turns[0]?.message))), 60)
  return { severity: 'error', message: `"${prompt}" was not captured: ${mask.all(why)}` }
}

/** One run that crashed or holds a secret keeps the whole conversation out, since the rest would not show what the agent does. */
export function flawIn(runs: Candidate[], mask: Mask): Problem | undefined {
  const masked = runs.map((run) => mask.freeTextIn(candidateSchema, run))
  const crashes = masked.flatMap(({ crash }) => crash ?? [])
  const [crash] = crashes
  if (crash) {
    const which = runs.length === 1 ? 'the run' : `${crashes.length} of its ${runs.length} runs`
    return {
      ...refusal(runs[0]!, `${which} crashed. ${faultText(crash)}`, mask),
      place: crash.place,
    }
  }
  const leaking = masked.find(holdsMask)
  return leaking && refusal(runs[0]!, `${HOLDS_MASK}. ${whereSecretIs(leaking)}`, mask)
}

export function appendUsable(root: Root, file: string, outcomes: (CommonCase | Problem)[]): Captured {
  const usable = outcomes.filter((outcome) => 'turns' in outcome)
  const ids = usable.length > 0 ? appendCases(root, file, usable) : []
  return {
    added: usable.map((newCase, index) => ({ ...newCase, id: ids[index] ?? '' })),
    problems: outcomes.filter((outcome) => 'severity' in outcome),
  }
}
