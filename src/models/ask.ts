import { FaultError } from '../core/fault.ts'
import type { LimitedCall, ModelRequest } from '../core/model.ts'
import type { Usage } from '../core/usage.ts'
import { messageOf } from '../lib/errors.ts'
import type { Reply } from './provider.ts'

const MAX_ASKS = 3

export type NamedRequest = ModelRequest & { model: string }

/** One reply to a request, however many attempts that takes. */
export type Generate = (request: NamedRequest) => Promise<Reply>

export type ReadAnswer<T> = (reply: string, usage?: Usage) => T

export const causeOf = ({ role }: Pick<ModelRequest, 'role'>): LimitedCall['cause'] =>
  role === 'judge' ? 'judge' : 'model'

type Flaw = NonNullable<Reply['stopped']>['how'] | 'empty' | 'unreadable'

const FLAWS: Record<Flaw, { happened: string; remedy: string; final?: true }> = {
  blocked: {
    happened: 'was blocked by a content filter',
    remedy:
      "Look at what the case says. If it is meant to say that, relax the model's safety settings or use another.",
    final: true,
  },
  refused: {
    happened: 'refused to answer',
    remedy: 'Look at what the case says. If it is meant to say that, use another model.',
    final: true,
  },
  'cut off': {
    happened: 'was cut off before the end of its reply',
    remedy:
      "Raise max_output_tokens in the model's config (thinking counts against it), or use another model.",
  },
  overflowed: {
    happened: 'could not hold the whole prompt and its reply',
    remedy: 'Give the model a longer context, as by starting Ollama with OLLAMA_CONTEXT_LENGTH=32768.',
    final: true,
  },
  empty: { happened: 'gave an empty reply', remedy: 'Run again, or use another model.' },
  unreadable: {
    happened: 'gave a reply that could not be read',
    remedy: 'Use a more capable model, or a server that enforces JSON schemas.',
  },
}

export async function ask<T>(generate: Generate, request: NamedRequest, read: ReadAnswer<T>): Promise<T> {
  for (let asked = 1; ; asked++) {
    const reply = await generate(request)
    const reading = tryReading(reply, read)
    if ('value' in reading) return reading.value

    const { happened, remedy, final } = FLAWS[reading.flaw]
    if (!final && asked < MAX_ASKS) continue
    const reason = reading.reason ? ` (${reading.reason})` : ''
    const message = `${request.model} ${happened}${reason}.${asked > 1 ? ` It was asked ${asked} times.` : ''}`
    throw new FaultError({ cause: causeOf(request), message, remedy, detail: reply.text || undefined })
  }
}

/** An unfinished reply is never read: half a message can look like a whole one. */
function tryReading<T>(
  { text, stopped, usage }: Reply,
  read: ReadAnswer<T>,
): { value: T } | { flaw: Flaw; reason?: string } {
  if (stopped) return { flaw: stopped.how, reason: stopped.reason }
  if (!text.trim()) return { flaw: 'empty' }
  try {
    return { value: read(text, usage) }
  } catch (error) {
    return { flaw: 'unreadable', reason: messageOf(error) }
  }
}
