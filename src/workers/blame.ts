import type { Fault } from '../core/fault.ts'
import type { Place, Problem } from '../core/problem.ts'
import type { Root } from '../lib/root.ts'
import { asSentence } from '../lib/wording.ts'
import { RemoteError } from './channel.ts'
import type { WorkerError } from './protocol.ts'
import { WorkerLost } from './worker.ts'

export interface Blame {
  message: string
  place?: Place
  detail?: string
  /** The worker found the problem, and the message holds its own remedy. */
  refusal: boolean
}

const toBlame = (root: Root, { message, detail, file, line, refusal }: WorkerError): Blame => ({
  message,
  detail,
  place: file ? { file: root.show(file), line } : undefined,
  refusal: refusal ?? false,
})

/** What the user's code did wrong, if that is what made a request fail. Any other error is thrown on. */
export function blameFor(root: Root, error: unknown): Blame {
  if (error instanceof RemoteError || error instanceof WorkerLost) return toBlame(root, error.described)
  throw error
}

/** A shared worker died, and the fault went away when its jobs ran alone. It is real all the same. */
export function unexplainedFault(root: Root, cause: 'agent' | 'metric', death: WorkerError): Fault {
  const { message, place, detail } = toBlame(root, death)
  return {
    cause,
    message: `A process that ran several cases' ${cause}s failed, and none of them failed alone. ${asSentence(message)}`,
    remedy: 'Look for state that is shared between cases, or for work that goes on after its case has ended.',
    place,
    detail,
  }
}

export function lateErrorWarning(root: Root, error: WorkerError): Problem {
  const { message, place, detail } = toBlame(root, error)
  return {
    severity: 'warning',
    message: `Work that a case left running failed after the case had ended. ${asSentence(message)} Await that work, or catch its errors.`,
    place,
    detail,
  }
}
