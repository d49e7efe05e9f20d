import { beforeAll, expect, test } from '@jest/globals'
import fc from 'fast-check'
import type { Metric } from '../../../src/core/metric.ts'
import { valueOf } from '../../../src/core/score.ts'
import type { Json } from '../../../src/lib/json.ts'
import { toolParameters } from '../../../src/score/reference/parameters.ts'
import { stem } from '../../../src/score/reference/porter-stemmer.ts'
import { responseMatch } from '../../../src/score/reference/response-match.ts'
import { toolTrajectory } from '../../../src/score/reference/trajectory.ts'
import { askAdk } from '../../support/ask-adk.ts'
import {
  call,
  expectedTurn,
  plannedCase,
  scoreRun,
  transcript,
  turn,
  type TurnSketch,
} from '../../support/cases.ts'

interface Run {
  metric: Metric<any>
  threshold: number
  options: object
  turns: [expected: TurnSketch, actual: TurnSketch][]
}

const sample = <T>(arbitrary: fc.Arbitrary<T>, numRuns: number): T[] =>
  fc.sample(arbitrary, { seed: 7, numRuns })
const oneOf = (text: string) => fc.constantFrom(...text.split(' '))
const joined = (piece: fc.Arbitrary<string>, maxLength: number) =>
  fc.array(piece, { maxLength, size: 'max' }).map((pieces) => pieces.join(''))

const runsOf = (
  metric: Metric<any>,
  options: fc.Arbitrary<object>,
  pair: fc.Arbitrary<Run['turns'][0]>,
): Run[] =>
  sample(
    fc.record({
      metric: fc.constant(metric),
      threshold: fc.constantFrom(0.25, 0.5, 0.75, 1),
      options,
      turns: fc.array(pair, { minLength: 1, maxLength: 3 }),
    }),
    600,
  )

const VALUES: Json[] = [0, 1, true, 1.4, 21, '21', null, 2n ** 63n, 2n ** 63n + 1n, [1], [true], { a: 1 }, {}]
const TEXTS = [
  '',
  'Bed',
  'bedroom',
  ' BEDROOM\u0085',
  '\ufeffbedroom',
  'Straße',
  'STRASSE',
  'STRAẞE',
  'ı',
  'I',
  'İ',
  'ΟΔΟΣ',
  'οδοσ',
]
const value = fc.constantFrom(...VALUES, ...TEXTS)
const anyCall = fc
  .tuple(oneOf('set get'), fc.dictionary(oneOf('a b c'), value, { maxKeys: 3 }))
  .map(([name, args]) => call(name, args))

/** Both sides draw from a few calls, so that matches, repeats and swaps are common. */
const callPair = fc.array(anyCall, { minLength: 1, maxLength: 3 }).chain((pool) => {
  const side = fc.array(fc.constantFrom(...pool), { maxLength: 4 }).map((calls) => ({ calls }))
  return fc.tuple(side, side)
})

const matchType = fc.constantFrom('EXACT', 'in-order', ' Any order ', 0, 1, 2)
const matcher = fc.oneof(
  fc.record({ type: oneOf('exact casefold contains ignore numeric') }),
  fc.record({ type: fc.constant('numeric'), tolerance: fc.constantFrom(0.4, 1) }),
)
const argsMatcher = fc.record(
  {
    defaultMatcher: matcher,
    perArgMatchers: fc.dictionary(oneOf('a b'), matcher),
    allowExtraArgs: fc.boolean(),
  },
  { requiredKeys: [] },
)

const everyMatcherOnEveryPair = [
  ...['exact', 'casefold', 'contains', 'numeric'].map((type) => ({ type })),
  { type: 'numeric', tolerance: 0.4 },
].flatMap((defaultMatcher) =>
  [...VALUES, ...TEXTS].map((a): Run => ({
    metric: toolParameters,
    threshold: 1,
    options: { argsMatcher: { defaultMatcher } },
    turns: [...VALUES, ...TEXTS].map((other) => [
      { calls: [call('set', { a })] },
      { calls: [call('set', { a: other })] },
    ]),
  })),
)

const fragment = fc.oneof(
  oneOf(
    "The bedroom bedrooms is was heated heating 21 21.5°C it's set_point naïve cafés cafe\u0301s ＡＢＣ ﬁles ½ x² İzmir ΟΔΟΣ",
  ),
  oneOf(
    'Спальня спальни غُرفة חֶדֶר कमरा कमरे 寝室 の 温度 ｶﾞ ・ ー \u3099 침실 온도 𠮷 สวัสดี น้ำ ั ๆ ฿ ສະບາຍດີ សួស្តី မင်္ဂလာပါ ။ 👍 ❤️ \u0301',
  ),
  fc.constantFrom(' ', ' ', '\n', ', ', '-', '\u00a0', '\u200b'),
)
const answerPair = fc.array(joined(fragment, 3), { minLength: 1, maxLength: 8 }).chain((pool) => {
  const side = joined(fc.constantFrom(' ', ...pool), 12).map((answer) => ({ answer }))
  return fc.tuple(side, side)
})

const RUNS: Record<string, Run[]> = {
  trajectories: runsOf(
    toolTrajectory,
    fc.record({ matchType, ignoreArgs: fc.boolean() }, { requiredKeys: [] }),
    callPair,
  ),
  'tool parameters': runsOf(
    toolParameters,
    fc.record({ matchType, argsMatcher }, { requiredKeys: [] }),
    callPair,
  ),
  'every matcher on every pair of values': everyMatcherOnEveryPair,
  'answers in many scripts': runsOf(responseMatch, fc.constant({}), answerPair),
}

const suffix = oneOf(
  's es ies sses ss ed ied eed ing y ly e l ll at bl iz ational tional ency ancy izer bly ably ally ently ely ously ' +
    'ization ation ator alism iveness fulness ousness ality ivity bility fully logy icate ative alize icity ical ful ' +
    'ness al ance ence er ic able ible ant ement ment ent ion sion tion ou ism ate ity ous ive ize',
)
const WORDS = [
  ...'skies dying lying tying news innings inning outings outing cannings canning howe proceed exceed succeed constructor'.split(
    ' ',
  ),
  ...sample(
    fc.tuple(joined(oneOf('a e i o u y y b c d l s t w x z 1 tt'), 6), joined(suffix, 2)),
    40_000,
  ).map((parts) => parts.join('')),
].filter((word) => word.length > 3)

let adk: { scores: Record<string, unknown[]>; stems: string[] }

beforeAll(() => {
  const ask = ({ metric, threshold, options, turns }: Run) => ({
    metric: metric.name,
    criterion: { threshold, ...options },
    expected: turns.map(([expected]) => turn(expected)),
    actual: turns.map(([, actual]) => turn(actual)),
  })
  const runs = Object.fromEntries(Object.entries(RUNS).map(([name, group]) => [name, group.map(ask)]))
  adk = askAdk(new URL('adk_scores.py', import.meta.url), { runs, words: WORDS })
})

/** Python 3.12 changed the last digit of `sum`, so ADK itself differs there from one interpreter to the next. */
const near = (score: number | null) => (score === null ? null : expect.closeTo(score, 14))

test.each(Object.keys(RUNS))('scores %s as ADK does', async (name) => {
  const statuses = new Set()
  for (const [index, { metric, turns, ...settings }] of RUNS[name]!.entries()) {
    const evalCase = plannedCase({ turns: turns.map(([expected]) => expectedTurn(expected)) })
    const score = await scoreRun(
      metric,
      evalCase,
      transcript(turns.map(([, actual]) => turn(actual))),
      settings,
    )
    const value = valueOf(score)
    const onTheLine =
      value !== null && value !== settings.threshold && Math.abs(value - settings.threshold) < 1e-14
    expect([index, adk.scores[name]![index]]).toEqual([
      index,
      {
        status: onTheLine ? expect.any(String) : score.status,
        value: near(value),
        turns: score.turns.map(valueOf).map(near),
      },
    ])
    for (const turnScore of score.turns) {
      statuses.add(turnScore.status)
      if (turnScore.status === 'FAILED')
        expect(turnScore).toMatchObject({ reason: expect.any(String), place: {} })
    }
  }
  expect([...statuses]).toEqual(expect.arrayContaining(['PASSED', 'FAILED']))
})

test('stems words as NLTK does', () => {
  expect(WORDS.length).toBeGreaterThan(25_000)
  expect(WORDS.filter((word, index) => stem(word) !== adk.stems[index])).toEqual([])
})
