// What `--leave-out` found, as audit.json has it.
import type { CaseRef } from '../../../core/case-ref.ts'
import type { Place } from '../../../core/problem.ts'
import type { Spending } from '../../../core/spending.ts'
import type { Omission } from './omission.ts'

export type OmissionOutcome =
  /** Without `by`, the gate would refuse to start, and `why` has its error. */
  | { outcome: 'protected'; by?: CaseRef; why?: string }
  /** `wavered` are the cases that blocked with the omission, but not every time. */
  | { outcome: 'unprotected'; wavered: CaseRef[] }
  | { outcome: 'unclear' | 'not tried'; at?: CaseRef; why: string }

export type OmissionFinding = OmissionOutcome &
  Pick<Omission, 'kind' | 'agents'> & {
    /** A tool's name, a paragraph in one line, or one wording of a passage. */
    text: string
    place?: Place
    /** How many reach one of its agents. */
    cases: number
  }

export interface OmissionFindings {
  findings: OmissionFinding[]
  /** Planned cases that were not run, since the saved run has no pass of them. */
  casesNotRun: number
  /** The agents that called no model in a case that passed, so that their prompts are unknown. */
  agentsNotSeen: string[]
  runs: number
  spent: Spending[]
}
