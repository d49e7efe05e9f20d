import type { RunContext } from '../../core/agent.ts'
import { FaultError } from '../../core/fault.ts'
import { type Limiter, ModelError } from '../../core/model.ts'
import type { Bill } from '../../core/tab.ts'
import type { ModelUse } from '../../core/usage.ts'
import { unlessAborted } from '../../lib/abort.ts'
import { type Deferred, deferred } from '../../lib/deferred.ts'
import { messageOf } from '../../lib/errors.ts'
import { failureIn } from '../../models/diagnosis.ts'
import { useOfResponses } from '../../models/money/read-usage.ts'
import type { AgentEvent, AttemptOutcome, ModelCall, ModelStep } from '../../workers/protocol.ts'
import { faultOfResponses } from '../record/endings.ts'
import { isWorthRecording, tapedRequest } from './taped-request.ts'
import type { TurnLog } from './turn-log.ts'

interface Answer {
  responsesJson: string
  /** Unset if the responses tell all that was used. */
  uses?: ModelUse[]
}

interface OpenCall {
  step: Deferred<ModelStep>
  outcome: Deferred<AttemptOutcome>
  abandon: () => void
}

/** The host's end of the model seam: it tells a worker when to attempt each call, and when to stop trying. */
export class ModelCalls {
  readonly #limiter: Limiter
  readonly #run: RunContext
  readonly #adkVersion?: string
  readonly #open = new Map<number, OpenCall>()
  /** The branch of each agent that has run beside others. */
  readonly #parallelAgents = new Map<string, string>()
  readonly #underWay = { waiting: 0, model: 0 }
  #resume?: () => void

  constructor(limiter: Limiter, run: RunContext, adkVersion?: string) {
    this.#limiter = limiter
    this.#run = run
    this.#adkVersion = adkVersion
  }

  noteEvent({ author, branch }: AgentEvent): void {
    if (author && branch) this.#parallelAgents.set(author, branch)
  }

  begin(call: ModelCall, turn: TurnLog): Promise<ModelStep> {
    const { deadline, evalCase, secrets } = this.#run
    secrets.noteData([call.instruction, call.dynamicInstruction])
    turn.noteModelCall(call)
    if (turn.modelCalls > evalCase.maxModelCalls) {
      deadline.abort(
        new FaultError({
          cause: 'agent',
          message: `The agent made more than ${evalCase.maxModelCalls} model calls in one turn.`,
          remedy: 'Look for a loop. If it needs that many, raise "max_model_calls" under "gate".',
        }),
      )
    }

    const abandoned = new AbortController()
    const open: OpenCall = { step: deferred(), outcome: deferred(), abandon: () => abandoned.abort() }
    const first = open.step.promise
    this.#open.set(call.call, open)
    void this.#drive(call, open, turn, AbortSignal.any([deadline.signal, abandoned.signal])).then((last) => {
      this.#open.delete(call.call)
      turn.noteModelEnd(call)
      open.step.resolve(last)
    })
    return first
  }

  attempted(id: number, outcome: AttemptOutcome): ModelStep | Promise<ModelStep> {
    const open = this.#open.get(id)
    if (!open) return { action: 'fail', message: 'The case has ended.' }
    open.step = deferred()
    open.outcome.resolve(outcome)
    return open.step.promise
  }

  abandon(id: number): void {
    this.#open.get(id)?.abandon()
  }

  /** Returns what ends the activity. The clock stops only while calls wait and none is in flight, since that may hang. */
  #enter(activity: 'waiting' | 'model', turn: TurnLog): () => void {
    const count = (change: number): void => {
      this.#underWay[activity] += change
      turn.stopwatch.add(activity, change)
      const onlyWaits = this.#underWay.waiting > 0 && this.#underWay.model === 0
      if (!onlyWaits) this.#resume?.()
      this.#resume = onlyWaits ? (this.#resume ?? this.#run.deadline.pause()) : undefined
    }
    count(1)
    return () => count(-1)
  }

  #callLive({ model }: ModelCall, open: OpenCall, turn: TurnLog, signal: AbortSignal): Promise<Answer> {
    const onWait = (): (() => void) => this.#enter('waiting', turn)
    const attempt = async (bill: Bill): Promise<Answer> => {
      open.outcome = deferred()
      open.step.resolve({ action: 'attempt' })
      const outcome = await unlessAborted(open.outcome.promise, signal)
        .catch((error: unknown) => {
          // Nobody learns what a call that was cut off has used.
          bill({})
          throw error
        })
        .finally(this.#enter('model', turn))
      const { responsesJson = '[]' } = outcome
      const responses = JSON.parse(responsesJson) as AgentEvent[]
      const failure = outcome.failure ?? failureIn(responses)
      const uses = outcome.served?.map((one) => ({ model: one.model, ...useOfResponses(one.responses) }))
      for (const use of uses ?? [useOfResponses(responses)]) if (!failure || use.usage) bill(use)
      if (failure) throw new ModelError(failure)
      return { responsesJson, uses }
    }
    return this.#run.tab.pay({ role: 'agent', model, signal, onWait }, (bill) =>
      this.#limiter.run({ model, cause: 'model', signal, onWait }, () =>
        attempt((reply) => {
          bill(reply)
          turn.noteModelUse({ model, ...reply })
        }),
      ),
    )
  }

  async #drive(call: ModelCall, open: OpenCall, turn: TurnLog, signal: AbortSignal): Promise<ModelStep> {
    try {
      signal.throwIfAborted()
      const slot = this.#run.tape?.find({
        role: 'agent',
        request: tapedRequest(call, this.#parallelAgents),
        adkVersion: this.#adkVersion,
        login: call.login,
      })
      const { responsesJson, uses }: Answer =
        slot && 'recorded' in slot
          ? { responsesJson: slot.recorded, uses: slot.uses }
          : await this.#callLive(call, open, turn, signal)
      const responses = JSON.parse(responsesJson) as AgentEvent[]
      if (slot && 'recorded' in slot) {
        const replayed = uses ?? [{ model: call.model, ...useOfResponses(responses) }]
        for (const use of replayed) turn.noteModelUse(use)
        await this.#run.tab.note({ role: 'agent', replayed: true }, replayed)
      }
      const flaw = faultOfResponses(responses, call.agent ?? call.model)
      if (flaw) turn.noteModelFault(flaw, call)
      else turn.noteModelAnswer(call, responses)
      if (slot && 'recorded' in slot) return { action: 'replay', responsesJson }
      if (!flaw && isWorthRecording(call, responses)) slot?.record(responsesJson, uses)
      return { action: 'finish' }
    } catch (error) {
      if (error instanceof FaultError && !signal.aborted) turn.noteModelFault(error.fault, call)
      return { action: 'fail', message: messageOf(error) }
    }
  }
}
