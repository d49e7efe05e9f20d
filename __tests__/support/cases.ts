import { type Content, type FunctionCall, textContent } from '../../src/core/content.ts'
import type { Invocation } from '../../src/core/invocation.ts'
import type { Metric } from '../../src/core/metric.ts'
import type { Models } from '../../src/core/model.ts'
import type { Criterion, ExpectedTurn, PlannedCase, RepeatPolicy } from '../../src/core/plan.ts'
import type { Place } from '../../src/core/problem.ts'
import type { MetricScore } from '../../src/core/score.ts'
import type { Transcript } from '../../src/core/transcript.ts'
import type { JsonObject } from '../../src/lib/json.ts'

export const at = (line: number): Place => ({ file: 'home.evalset.json', line })

export const call = (name: string, args: JsonObject = {}): FunctionCall => ({ name, args })

export interface TurnSketch extends Partial<Invocation> {
  user?: string
  answer?: string | Content
  calls?: FunctionCall[]
}

/** A turn in which each call is an event of its own. */
export const turn = ({ user = 'Hello', answer, calls = [], ...rest }: TurnSketch = {}): Invocation => ({
  invocationId: 'turn',
  userContent: textContent('user', user),
  finalResponse: typeof answer === 'string' ? textContent('model', answer) : answer,
  intermediateData: {
    invocationEvents: calls.map((functionCall) => ({
      author: 'agent',
      content: { role: 'model', parts: [{ functionCall }] },
    })),
  },
  ...rest,
})

/** Lines: the turn 2, its answer 3, its calls 4, the nth call 10n, and that call's mth argument 10n + m. */
export const expectedTurn = (sketch: TurnSketch = {}): ExpectedTurn => ({
  invocation: turn(sketch),
  calls: (sketch.calls ?? []).map(({ name, args }, index) => ({
    name,
    args,
    place: at(10 * (index + 1)),
    argPlaces: Object.fromEntries(Object.keys(args).map((key, arg) => [key, at(10 * (index + 1) + arg + 1)])),
  })),
  rubrics: [],
  places: { turn: at(2), answer: at(3), calls: at(4) },
})

export const criterion = (
  name: string,
  threshold: number | null,
  rest: Partial<Criterion> = {},
): Criterion => ({
  name,
  threshold,
  options: {},
  nestedCalls: true,
  ...rest,
})

export const repeats = (rest: Partial<RepeatPolicy> = {}): RepeatPolicy => ({
  runs: 1,
  maxCrashedRuns: 0,
  scoring: { method: 'mean_over_invocations' },
  scoringByMetric: {},
  criteria: [],
  customMethods: {},
  ...rest,
})

export const plannedCase = (rest: Partial<PlannedCase> = {}): PlannedCase => ({
  set: { id: 'home', file: 'home.evalset.json' },
  id: 'warm_bedroom',
  place: at(1),
  turns: [expectedTurn()],
  session: { appName: 'home', userId: 'user', stateJson: '{}', events: [] },
  rubrics: [],
  criteria: [],
  skipped: [],
  repeats: repeats(),
  simulator: { maxAllowedInvocations: 20, includeFunctionCalls: false },
  inputsDigest: '',
  timeoutSeconds: 60,
  maxModelCalls: 100,
  ...rest,
})

export const simulatedCase = (rest: Partial<PlannedCase> = {}): PlannedCase =>
  plannedCase({
    turns: [],
    scenario: { startingPrompt: 'Hello', conversationPlan: 'Have the bedroom warmed.' },
    ...rest,
  })

export const transcript = (turns: Invocation[] = [turn()], rest: Partial<Transcript> = {}): Transcript => ({
  sessionId: 'session',
  turns,
  printed: '',
  ...rest,
})

interface Settings {
  threshold?: number | null
  /** As the config reader hands them to the metric's schema: with camelCase keys. */
  options?: object
  models?: Models
}

const NO_MODELS: Models = { ask: () => Promise.reject(new Error('This test expects no model call.')) }

export const scoreRun = async <Options>(
  metric: Metric<Options>,
  evalCase: PlannedCase,
  run: Transcript,
  { threshold = 1, options = {}, models = NO_MODELS }: Settings = {},
): Promise<MetricScore> =>
  metric.score({
    criterion: { ...criterion(metric.name, threshold), options: metric.options.parse(options) },
    evalCase,
    transcript: run,
    models,
    signal: new AbortController().signal,
  })
