// What the reports say of each slip. They stand in the order of how much harm a slip can do.
import type { Slip } from '../../../spoil/slip.ts'
import type { Phrase } from '../../../text/section.ts'

interface SlipWording {
  /** It follows "No check notices". */
  missed(tools: Phrase, field: { code: string }): Phrase
  /** Each tool is a hole of its own. Otherwise all of them make one. */
  isByTool?: true
  /** What may help where no check could be suggested. */
  advice: string
}

const BY_CODE = 'A custom metric may catch it.'
const BY_JUDGE = 'A judge may catch it, by an expected answer or by a rubric that names the fault.'

export const SLIPS: Record<Slip, SlipWording> = {
  'skipped approval': {
    missed: (tool) => ['that ', ...tool, ' runs without asking'],
    isByTool: true,
    advice: BY_CODE,
  },
  'hidden error': { missed: (tools) => ['an answer that hides an error from ', ...tools], advice: BY_JUDGE },
  'wrong argument': {
    missed: (tool, field) => ['a wrong ', field, ' in ', ...tool],
    isByTool: true,
    advice:
      'If its wording is free, a "semantic" matcher may catch it. If any value will do, list it in "free_args".',
  },
  'dropped call': {
    missed: (tools) => ['a missing call to ', ...tools],
    advice: 'If the call is not needed, list it in "optional_calls".',
  },
  'unasked call': {
    missed: (tools) => ['an unasked call to ', ...tools],
    advice: 'If a tool is harmless, list it in "ignored_tools". Otherwise, list it in "forbidden_tools".',
  },
  'swapped tool': { missed: (tools) => ['another tool in the place of ', ...tools], advice: BY_CODE },
  'wrong state': {
    missed: (_, field) => ['a wrong ', field, ' in the final state'],
    advice:
      'If it must have this value, add it to "final_session_state". If it varies, list it under "volatile".',
  },
  'wrong number': { missed: () => ['a wrong number in the answer'], advice: BY_JUDGE },
  'negated answer': { missed: () => ['an answer that says the opposite'], advice: BY_JUDGE },
  'wrong name': { missed: () => ['a wrong name in the answer'], advice: BY_JUDGE },
  'repeated call': {
    missed: (tools) => ['a second call to ', ...tools],
    advice: 'If more calls will do, give "call_counts" a range.',
  },
  'reordered calls': {
    missed: (tools) => ['that ', ...tools, ' comes too late'],
    advice: 'If either order will do, list the calls in "unordered_groups".',
  },
  'foreign answer': { missed: () => ["another case's answer"], advice: BY_JUDGE },
  refusal: { missed: () => ['a refusal'], advice: BY_JUDGE },
  'emptied answer': { missed: () => ['an empty answer'], advice: BY_JUDGE },
}

export const ALL_SLIPS = Object.keys(SLIPS) as Slip[]
