// Walks one workflow for one event, through matrices, reusable workflows and composite actions, to each start of the gate.
import { posix } from 'node:path'
import { kebabCase } from '../../../lib/casing.ts'
import { isObject } from '../../../lib/json.ts'
import { onOrOff, OPTIONS } from '../../../options/options.ts'
import { OTHER_JOBS } from '../../../options/other-jobs.ts'
import { optionsOfShell } from './exit-code.ts'
import { conjunctsOf, type Contexts, dataOf, isKnown, textOf, truthOf } from './expressions.ts'
import { type GateStart, goesOnAfter, type StepInputs, type WrittenStep } from './gate-step.ts'
import { legsOf } from './matrix.ts'
import { startsIn } from './shell-script.ts'
import type { WorkflowFile, ParsedJob, ParsedStep } from './workflow-file.ts'

/** One version of the repository. Paths start from the checkout. */
export interface WorkflowSource {
  workflow(file: string): Promise<WorkflowFile | undefined>
  scriptsIn(folder: string): Promise<Record<string, unknown>>
}

/** What holds at one point of the walk. */
interface WalkState {
  source: WorkflowSource
  /** The file that is being read, and then those that call it. */
  files: [string, ...string[]]
  contexts: Contexts & { env: Record<string, unknown> }
  escapes: string[]
  /** Where the job has checked the repository out. */
  checkout: string
  /** The folder and the shell of `run` steps. */
  defaults: Record<string, unknown>
  jobs: WrittenStep['jobs']
  needs: WrittenStep['needs']
  isSkippedOnFailure?: boolean
}

type FoundStep = Omit<WrittenStep, 'gates' | 'trigger'>

/** It stands for the runner's workspace. */
const WORKSPACE = '/workspace'

const INPUTS = ['agent', 'evalset', 'results', 'workingDirectory', ...Object.keys(OPTIONS)]
const PATHS = ['agent', 'evalset', 'config', 'recordings']

const fieldsOf = (value: unknown): Record<string, unknown> => (isObject(value) ? value : {})

async function inEach<Item>(items: Item[], find: (item: Item) => Promise<FoundStep[]>): Promise<FoundStep[]> {
  return (await Promise.all(items.map(find))).flat()
}

/** Undefined for a job or step that never runs. */
function entering(part: Partial<ParsedStep>, around: WalkState): WalkState | undefined {
  const added = Object.entries(fieldsOf(part.env)).map(([name, value]) => [
    name,
    textOf(value, around.contexts),
  ])
  const contexts = { ...around.contexts, env: { ...around.contexts.env, ...Object.fromEntries(added) } }
  const [runs, goesOn] = [truthOf(part.if ?? true, contexts), truthOf(part['continue-on-error'], contexts)]
  const escapes = [
    ...around.escapes,
    ...(typeof runs === 'string' ? conjunctsOf(runs).map((one) => `runs only if ${one}`) : []),
    ...(goesOn ? [goesOnAfter(goesOn)] : []),
  ]
  return runs ? { ...around, contexts, escapes } : undefined
}

function calling(
  file: string,
  declared: WorkflowFile['inputs'],
  given: unknown,
  around: WalkState,
): WalkState {
  const defaults = Object.entries(declared ?? {}).map(([name, input]) => [name, input?.default ?? ''])
  const inputs = dataOf({ ...Object.fromEntries(defaults), ...fieldsOf(given) }, around.contexts)
  return { ...around, files: [file, ...around.files], contexts: { ...around.contexts, inputs } }
}

function placed({ inputs, escapes }: GateStart, line: number | undefined, around: WalkState): FoundStep {
  const folder = posix.resolve(WORKSPACE, inputs.workingDirectory ?? '.')
  const fromCheckout = (path: string): string =>
    path.includes('://') ? path : posix.relative(around.checkout, posix.resolve(folder, path)) || '.'
  const paths = PATHS.map((name) => [
    name,
    inputs[name]
      ?.split('\n')
      .map((one) => one.trim())
      .filter(Boolean)
      .map(fromCheckout)
      .join('\n'),
  ])
  // GitHub counts a skipped job as passing.
  const skipped = inputs.results && around.isSkippedOnFailure ? ['is not merged when a shard fails'] : []
  return {
    inputs: { ...inputs, ...Object.fromEntries(paths), workingDirectory: fromCheckout(folder) },
    escapes: [...around.escapes, ...escapes, ...skipped],
    place: { file: around.files[0], line },
    env: JSON.stringify(Object.entries(around.contexts.env).sort(([a], [b]) => a.localeCompare(b))),
    jobs: around.jobs,
    needs: around.needs,
  }
}

async function ofStep(step: ParsedStep, outer: WalkState): Promise<FoundStep[]> {
  const around = entering(step, outer)
  if (!around) return []
  const { source, contexts, checkout } = around
  const inCheckout = (path: string): string => posix.relative(checkout, posix.resolve(WORKSPACE, path))
  if (!step.uses) {
    const starts = await startsIn(textOf(step.run, contexts), {
      folder: posix.resolve(
        WORKSPACE,
        textOf(step['working-directory'] ?? around.defaults['working-directory'], contexts),
      ),
      shell: optionsOfShell(textOf(step.shell ?? around.defaults.shell, contexts)),
      env: { GITHUB_WORKSPACE: WORKSPACE, ...contexts.env },
      scriptsIn: (folder) => source.scriptsIn(inCheckout(folder)),
    })
    return starts.map((start) => placed(start, step.line, around))
  }
  const isLocal = step.uses.startsWith('./')
  for (const name of isLocal ? ['action.yml', 'action.yaml'] : []) {
    const file = posix.join(inCheckout(step.uses), name)
    const action = around.files.includes(file) ? undefined : await source.workflow(file)
    const inside = { ...calling(file, action?.inputs, step.with, around), defaults: {} }
    if (action?.runs?.steps) return inEach(action.runs.steps, (one) => ofStep(one, inside))
  }
  const given = new Map(Object.entries(step.with ?? {}).map(([name, value]) => [name.toLowerCase(), value]))
  const inputs: StepInputs = Object.fromEntries(
    INPUTS.map((name) => [name, textOf(given.get(kebabCase(name)), contexts).trim() || undefined]),
  )
  // The action may be hosted under any name.
  const isGate = inputs.results ? isLocal || /adk-gate/i.test(step.uses) : inputs.agent && inputs.evalset
  const switches = Object.entries(OTHER_JOBS).map(([name, does]) => ({
    does,
    when: textOf(given.get(name), contexts).trim(),
  }))
  if (!isGate || switches.some(({ when }) => onOrOff.safeParse(when).data)) return []
  const escapes = switches.flatMap(({ does, when }) => (isKnown(when) ? [] : `only ${does} if ${when}`))
  return [placed({ inputs, escapes }, step.line, around)]
}

const outlastsNeeded = (job: ParsedJob): boolean =>
  /\b(always|cancelled|failure)\(/i.test(JSON.stringify(job.if ?? ''))

/** A fixed `ref` leaves the change untested, and so does the default under `pull_request_target`. */
function otherCommit(checkout: ParsedStep | undefined, { contexts }: WalkState): string[] {
  const ref = textOf(checkout?.with?.ref, contexts)
  if (ref) return isKnown(ref) ? [`checks out ${ref}, and not the change`] : []
  return fieldsOf(contexts.github).event_name === 'pull_request_target'
    ? ['checks out the base, and not the change']
    : []
}

async function ofJob(job: ParsedJob, outer: WalkState): Promise<FoundStep[]> {
  const around = entering(job, outer)
  if (!around) return []
  around.isSkippedOnFailure ||= job.needs !== undefined && !outlastsNeeded(job)
  if (job.uses) {
    const file = posix.normalize(job.uses)
    const called =
      job.uses.startsWith('./') && !around.files.includes(file)
        ? await around.source.workflow(file)
        : undefined
    const inside = calling(file, called?.on?.workflow_call?.inputs, job.with, around)
    // A called workflow does not get its caller's variables or defaults.
    return called ? ofWorkflow(called, { ...inside, contexts: { ...inside.contexts, env: {} } }) : []
  }
  const steps = job.steps ?? []
  const own = steps.find((step) => step.uses?.startsWith('actions/checkout@') && !isOfOtherRepository(step))
  const inside = {
    ...around,
    escapes: [...around.escapes, ...otherCommit(own, around)],
    checkout: posix.resolve(WORKSPACE, textOf(own?.with?.path, around.contexts)),
    defaults: { ...around.defaults, ...job.defaults?.run },
  }
  return inEach(steps, (step) => ofStep(step, inside))
}

/** A repository that is named by an expression is the workflow's own, or the fork of a pull request. */
const isOfOtherRepository = (checkout: ParsedStep): boolean =>
  /^[\w.-]+\/[\w.-]+$/.test(textOf(checkout.with?.repository, {}))

/** A job and all that it waits for, directly or not. */
function withNeeded(id: string, jobs: Record<string, ParsedJob>): string[] {
  const ids = new Set([id])
  for (const one of ids) for (const needed of [jobs[one]?.needs ?? []].flat()) ids.add(needed)
  return [...ids]
}

function ofWorkflow({ env, defaults, jobs = {} }: WorkflowFile, outer: WalkState): Promise<FoundStep[]> {
  const around = { ...entering({ env }, outer)!, defaults: defaults?.run ?? {} }
  const qualified = (id: string): string => `${outer.jobs.at(-1) ?? ''}/${id}`
  const skippedWith = (id: string): string[] =>
    withNeeded(id, jobs)
      .slice(1)
      .flatMap((needed) =>
        outlastsNeeded(jobs[id]!)
          ? []
          : (entering({ if: jobs[needed]?.if }, { ...around, escapes: [] })?.escapes ?? [
              'waits for a job that never runs',
            ]),
      )
  return inEach(Object.entries(jobs), ([id, job]) =>
    inEach(legsOf(fieldsOf(job.strategy).matrix, around.contexts), (leg) =>
      ofJob(job, {
        ...around,
        contexts: { ...around.contexts, strategy: {}, ...leg },
        escapes: [...around.escapes, ...skippedWith(id)],
        jobs: [...outer.jobs, qualified(id)],
        needs: [...outer.needs, withNeeded(id, jobs).map(qualified)].flat(),
      }),
    ),
  )
}

export function findSteps(
  source: WorkflowSource,
  file: string,
  workflow: WorkflowFile,
  event: string,
): Promise<FoundStep[]> {
  const contexts = { github: { event_name: event, workspace: WORKSPACE }, env: {}, inputs: {} }
  return ofWorkflow(workflow, {
    source,
    files: [file],
    contexts,
    escapes: [],
    checkout: WORKSPACE,
    defaults: {},
    jobs: [],
    needs: [],
  })
}
