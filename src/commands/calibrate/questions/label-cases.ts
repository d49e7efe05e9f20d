// Gives a labelled conversation the config, the thresholds and the rubrics with which a gate would score it now.
import { dirname } from 'node:path'
import { getText } from '../../../core/content.ts'
import type { JudgeLabel, LabelledConversation } from '../../../core/label.ts'
import type { EvalCase, PlannedCase } from '../../../core/plan.ts'
import type { Place, Problem } from '../../../core/problem.ts'
import { toSessionInput } from '../../../formats/eval-sets/session-input.ts'
import { type JsonObject, jsonEquals } from '../../../lib/json.ts'
import { memoize } from '../../../lib/memoize.ts'
import { configBeside } from '../../../plan/choose-config.ts'
import { makePlan, planLooseCases } from '../../../plan/make-plan.ts'
import type { PlanSetup } from '../../../plan/setup.ts'

export interface LabelCase {
  evalCase: PlannedCase
  /** Its eval set still has it, and so says which rubrics it has now. */
  isCurrent: boolean
  /** A case with nothing of its own, which shows what the config alone asks for. */
  plain: PlannedCase
}

const blankCase = (file: string): EvalCase => ({
  set: { id: 'labels', file },
  id: 'labelled',
  place: { file },
  turns: [],
  session: toSessionInput(),
  rubrics: [],
})

function asksTheSame({ scenario, turns }: PlannedCase, conversation: LabelledConversation): boolean {
  if (scenario) return scenario.startingPrompt === conversation.scenario?.startingPrompt
  return jsonEquals(
    turns.map(({ invocation }) => getText(invocation.userContent)),
    conversation.turns.map(({ userContent }) => getText(userContent)),
  )
}

/** The label's verdict was given beside the expected answers of its day, so those stay. */
const holding = (planned: PlannedCase, conversation: LabelledConversation, place: Place): PlannedCase => ({
  ...planned,
  scenario: conversation.scenario,
  session: { ...planned.session, events: conversation.history as unknown as JsonObject[] },
  turns: (conversation.scenario ? [] : conversation.turns).map(({ userContent }, index) => ({
    invocation: conversation.expected[index] ?? {
      invocationId: '',
      userContent,
      intermediateData: { invocationEvents: [] },
    },
    calls: [],
    rubrics: planned.turns[index]?.rubrics ?? [],
    places: { turn: place, answer: place, calls: place },
  })),
})

/** The function gives nothing for a label whose config has errors. */
export function labelCases(
  setup: PlanSetup,
  problems: Problem[],
): (label: JudgeLabel) => LabelCase | undefined {
  const { root, options } = setup
  const folderOf = (file: string): string => dirname(root.resolve(file))
  const plainBeside = memoize((file: string) => {
    if (options.config || configBeside(folderOf(file)))
      return planLooseCases([blankCase(file)], folderOf(file), setup, problems).cases[0]
    const message =
      'No config says how these labels are judged. Set the option "config" to the one that the gate uses.'
    return void problems.push({ severity: 'error', message, place: { file } })
  })
  // A label outlives its eval set, so what is wrong with that is for the gate to tell.
  const casesIn = memoize(
    (file: string) => new Map(makePlan([file], setup, []).cases.map((one) => [one.id, one])),
  )

  return ({ conversation, metric, place }) => {
    const { from } = conversation
    const home = from && configBeside(folderOf(from.file)) ? from : place
    const plain = plainBeside(home.file)
    if (!plain) return undefined
    const own = from && casesIn(from.file).get(from.id)
    const isCurrent = Boolean(
      own && asksTheSame(own, conversation) && own.criteria.some(({ name }) => name === metric),
    )
    return { evalCase: holding(isCurrent ? own! : plain, conversation, place), isCurrent, plain }
  }
}
