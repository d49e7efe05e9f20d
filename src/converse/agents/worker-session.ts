import type { AgentTurn, RunContext, Session } from '../../core/agent.ts'
import type { Content } from '../../core/content.ts'
import { type Fault, FaultError } from '../../core/fault.ts'
import type { Limiter } from '../../core/model.ts'
import type { SecretWatch } from '../../core/secret-watch.ts'
import type { Tab } from '../../core/tab.ts'
import { UNTOLD_USE } from '../../core/usage.ts'
import { withKeyFile } from '../../formats/env-file.ts'
import type { JsonObject } from '../../lib/json.ts'
import type { Root } from '../../lib/root.ts'
import { blameFor } from '../../workers/blame.ts'
import type { Job } from '../../workers/job.ts'
import { leave } from '../../workers/setup/teardown.ts'
import { whileLoading } from '../../workers/loading.ts'
import { type AgentAddress, LARGEST_ARTIFACT_BYTES, type StartParams } from '../../workers/protocol.ts'
import { addressesOf } from '../../workers/setup/find.ts'
import { eventsOfReply } from './function-reply.ts'
import { ModelCalls } from './model-calls.ts'
import { answeredInstead, SwapWatch } from './swap-watch.ts'
import { instructionOf } from './taped-request.ts'
import { toolAnswerer } from './tool-mocks.ts'
import { TurnLog, withoutModelCalls } from './turn-log.ts'

interface Subject {
  root: Root
  address: AgentAddress
  /** Unset for a plain function. */
  adkVersion?: string
  /** Its sub-agents that run on servers. */
  remote?: string[]
  limiter: Limiter
  /** Of the whole command. */
  signal: AbortSignal
}

/** One run of a case in a worker. */
export class WorkerSession implements Session {
  readonly #job: Job
  readonly #subject: Subject
  readonly #swaps?: SwapWatch
  #secrets?: SecretWatch
  #tab?: Tab
  #signal = AbortSignal.abort()
  #turn = new TurnLog({ parts: [] })

  constructor(job: Job, subject: Subject) {
    this.#job = job
    this.#subject = subject
    this.#swaps = subject.address.swaps && new SwapWatch(subject.address.swaps)
  }

  async start(run: RunContext): Promise<void> {
    const { evalCase, sessionId, deadline, tape } = run
    this.#signal = deadline.signal
    this.#secrets = run.secrets
    this.#tab = run.tab
    this.#listen(run)
    const params: StartParams = {
      agent: {
        ...this.#subject.address,
        stateJson: evalCase.session.stateJson,
        setups: addressesOf(this.#subject.root, evalCase.setup),
      },
      case: { file: evalCase.set.file, id: evalCase.id },
      session: { ...evalCase.session, sessionId },
      artifacts: evalCase.artifacts ?? {},
      recording: tape !== undefined,
      login: tape?.login,
      mocking: evalCase.mocks !== undefined,
      revising: run.revise !== undefined,
      largestArtifact: LARGEST_ARTIFACT_BYTES,
    }
    const limit = { seconds: evalCase.timeoutSeconds, signal: deadline.signal }
    const resume = deadline.pause()
    await whileLoading('the agent', limit, (signal) => this.#job.request('start', params, signal)).catch(
      (error: unknown) => this.#rethrow(error),
    )
    resume()
  }

  async send(message: Content): Promise<AgentTurn> {
    const turn = (this.#turn = new TurnLog(message, this.#secrets, this.#swaps))
    try {
      const { reply } = await this.#job.request('turn', { message }, this.#signal)
      return this.#subject.adkVersion ? await this.#finish(turn) : finishWithReply(turn, reply)
    } catch (error) {
      const ended = turn.finish(
        error instanceof FaultError
          ? { stopped: error.fault }
          : { thrown: agentFault(this.#subject.root, error) },
      )
      return this.#subject.adkVersion ? ended : withoutModelCalls(ended)
    }
  }

  async end(): Promise<JsonObject> {
    return (await this.#job.request('end', {}, this.#signal).catch((error: unknown) => this.#rethrow(error)))
      .state
  }

  leave(): Promise<Fault | undefined> {
    return leave(this.#job, this.#subject)
  }

  async #finish(turn: TurnLog): Promise<AgentTurn> {
    const finished = turn.finish()
    const authors = finished.invocation.intermediateData.invocationEvents.map(({ author }) => author)
    if (!this.#subject.remote?.some((name) => authors.includes(name))) return finished
    finished.invocation.modelUses?.push(UNTOLD_USE)
    await this.#tab?.note({ role: 'agent' }, [UNTOLD_USE])
    return { ...finished, nestedUnseen: true }
  }

  #rethrow(error: unknown): never {
    throw error instanceof FaultError ? error : new FaultError(agentFault(this.#subject.root, error))
  }

  #listen(run: RunContext): void {
    const { mocks = { tools: [], strict: false }, place } = run.evalCase
    const calls = new ModelCalls(this.#subject.limiter, run, this.#subject.adkVersion)
    const answerTool = toolAnswerer(mocks, place)
    this.#job.listen({
      variables: (variables) => run.secrets.noteVariables(withKeyFile(this.#subject.root, variables)),
      stored: (values) => run.secrets.noteData(values),
      event: (event) => {
        calls.noteEvent(event)
        this.#turn.noteEvent(event)
      },
      swapped: (agent) => this.#swaps?.noteSwapped(agent),
      strayed: ({ model, to }) => this.#turn.spoil(answeredInstead(model, to)),
      revise: (call) =>
        run.revise!(
          {
            instruction: instructionOf(call),
            dynamicInstruction: call.dynamicInstruction ?? '',
            tools: call.tools,
          },
          { agent: call.agent, run: run.index },
        ),
      model: (call) => calls.begin(call, this.#turn),
      attempted: ({ call, ...outcome }) => calls.attempted(call, outcome),
      abandoned: ({ call }) => calls.abandon(call),
      threw: (error) => this.#turn.noteToolError(error),
      tool: (call) => {
        const answer = answerTool(call)
        if ('action' in answer) return answer
        this.#turn.spoil(answer)
        return { action: 'throw', message: answer.message }
      },
    })
  }
}

function finishWithReply(turn: TurnLog, reply: unknown): AgentTurn {
  const read = eventsOfReply(reply)
  if ('cause' in read) return withoutModelCalls(turn.finish({ thrown: read }))
  for (const event of read.events) turn.noteEvent(event)
  return { ...withoutModelCalls(turn.finish()), callsUnseen: read.callsUnseen }
}

function agentFault(root: Root, error: unknown): Fault {
  const { message, place, detail, refusal } = blameFor(root, error)
  if (/API key must be provided/.test(message)) {
    return { cause: 'credentials', message, remedy: "Set it in the environment or the agent's .env." }
  }
  const remedy = refusal
    ? 'Then run again.'
    : 'Correct the agent, or have its tool return the error to the model.'
  return { cause: 'agent', message, remedy, place, detail }
}
