import type { GateComparison } from '../../core/comparisons.ts'
import { formatPlace, isError, type Problem } from '../../core/problem.ts'
import { bySet, type CaseResult, metricsOf, type Results, secondsOfCase } from '../../core/results.ts'
import { scoreText } from '../../core/score-text.ts'
import { oneLine, printable } from '../../lib/plain-text.ts'
import { clip } from '../../lib/wording.ts'
import { blockingText, weakeningText } from '../../review/weakening/section.ts'
import { blockerText } from '../outline/blocker-text.ts'
import { type Blocker, blockerOfRun, blockersOf, headlineOf } from '../outline/blockers.ts'
import { remarksOf } from '../outline/remarks.ts'

/** In xmlbuilder's notation: `@name` is an attribute, and an array repeats its element. */
interface Element {
  [key: string]: string | number | Element | Element[] | undefined
}

const LONGEST_MESSAGE = 1000

/** Jenkins and GitLab attach the file that `[[ATTACHMENT|path]]` names. */
const text = (content: string): string => printable(content).replaceAll('[[ATTACHMENT|', '[ [ATTACHMENT|')

function reasonOf(blocker: Blocker): string {
  if (blocker.kind === 'fault') return `${headlineOf(blocker)}: ${blocker.fault.message}`
  const [first] = blocker.exhibits
  const comparison = first?.expected && `expected ${first.expected}, got ${first.actual || 'nothing'}`
  const why = first?.reason ?? first?.findings[0]?.reason ?? comparison
  return why ? `${headlineOf(blocker)}: ${why}` : headlineOf(blocker)
}

const explanationOf = (blocker: Blocker): string =>
  [headlineOf(blocker), blocker.place && `at ${formatPlace(blocker.place)}`, blockerText(blocker)]
    .filter(Boolean)
    .join('\n')

/** A failure if the agent was scored and fell short, else an error. Most readers show only one, so there is one. */
function outcome(blockers: Blocker[]): Element {
  const [first] = blockers
  if (!first) return {}
  const element = {
    '@message': clip(oneLine(blockers.map(reasonOf).join(' | ')), LONGEST_MESSAGE),
    '@type': first.kind === 'failure' ? oneLine(first.metric.name) : first.fault.cause,
    '#text': text(blockers.map(explanationOf).join('\n\n')),
  }
  return first.kind === 'failure' ? { failure: element } : { error: element }
}

function testOfCase(result: CaseResult): Element {
  const properties = [
    ...metricsOf(result).map((metric) => ({ name: metric.name, value: scoreText(metric.score, metric) })),
    ...remarksOf(result).map((remark) => ({ name: remark.kind, value: remark.text })),
  ]
  return {
    '@name': oneLine(result.id),
    '@classname': oneLine(result.set.id),
    '@file': oneLine(result.place.file),
    '@line': result.place.line,
    '@time': secondsOfCase(result).toFixed(3),
    properties: {
      property: properties.map(({ name, value }) => ({ '@name': oneLine(name), '@value': oneLine(value) })),
    },
    ...outcome(blockersOf(result)),
    'system-out': text(result.runs.map(({ transcript }) => transcript.printed).join('')) || undefined,
  }
}

const testOfProblem = ({ place, message, detail }: Problem): Element => ({
  '@name': place ? oneLine(formatPlace(place)) : 'start',
  '@classname': 'adk-gate',
  error: {
    '@message': clip(oneLine(message), LONGEST_MESSAGE),
    '@type': 'input',
    '#text': text(detail ? `${message}\n${detail}` : message),
  },
})

const testOfWeakening = (weakening: GateComparison): Element => ({
  '@name': 'weakened gate',
  '@classname': 'adk-gate',
  [weakening.findings.length > 0 ? 'failure' : 'error']: {
    '@message': oneLine(blockingText(weakening)),
    '@type': 'weakening',
    '#text': text([weakening.unreadable ?? [], weakening.findings.map(weakeningText)].flat().join('\n')),
  },
})

const counts = (tests: Element[]): Element => ({
  '@tests': tests.length,
  '@failures': tests.filter((test) => test.failure).length,
  '@errors': tests.filter((test) => test.error).length,
})

/** A suite for each eval set, and one more for what blocks with no case to blame. */
export async function renderJunit(results: Results): Promise<string> {
  const ofRun = [
    ...results.problems.filter(isError).map(testOfProblem),
    ...(results.weakening?.blocks ? [testOfWeakening(results.weakening)] : []),
    ...results.faults.map((fault): Element => ({
      '@name': fault.cause,
      '@classname': 'adk-gate',
      ...outcome([blockerOfRun(fault)]),
    })),
  ]
  const suites = [
    { name: 'adk-gate', tests: ofRun },
    ...bySet(results.cases).map(({ set, cases }) => ({
      name: oneLine(set.id),
      tests: cases.map(testOfCase),
    })),
  ].filter(({ tests }) => tests.length > 0)
  const testsuites = {
    '@name': 'adk-gate',
    ...counts(suites.flatMap(({ tests }) => tests)),
    '@time': results.seconds.toFixed(3),
    testsuite: suites.map(({ name, tests }) => ({
      '@name': name,
      ...counts(tests),
      '@time': tests.reduce((sum, test) => sum + Number(test['@time'] ?? 0), 0).toFixed(3),
      '@timestamp': results.startedAt,
      testcase: tests,
    })),
  }
  const { default: xml } = await import('xmlbuilder')
  return `${xml.create({ testsuites }, { encoding: 'UTF-8' }).end({ pretty: true })}\n`
}
