import { describe, expect, test } from '@jest/globals'
import {
  callOf,
  caseOf,
  complaintsOf,
  crashOf,
  evalSetOf,
  LANGUAGES,
  perform,
  PUPPETS,
  scoreOf,
  statusesOf,
  transcriptOf,
  turnOf,
} from '../support/puppet.ts'
import { addEnvironment, windowsProject } from './projects.ts'

/** Code page 1252 has the first two signs in other bytes than UTF-8, and lacks the rest. */
const TEXT = 'Zoë € 温度 👍'

const CODE = {
  Python: {
    acts: `import locale, os, sys

def speaks():
    print("printed ${TEXT}")
    print("default", locale.getpreferredencoding(), file=sys.stderr)
    return os.environ["GREETING"]

def 失败():
    raise ValueError("raised ${TEXT}")
`,
    metric: 'évals/own.py',
    check: `from google.adk.evaluation.evaluator import EvalStatus, EvaluationResult, PerInvocationResult

def check(metric, actual, expected, scenario):
    same = actual[0].final_response.parts[0].text == "${TEXT}"
    status = EvalStatus.PASSED if same else EvalStatus.FAILED
    turn = PerInvocationResult(actual_invocation=actual[0], score=float(same), eval_status=status)
    return EvaluationResult(overall_score=float(same), overall_eval_status=status, per_invocation_results=[turn])
`,
    raisedAt: { file: 'mön agent/acts.py', line: 9 },
  },
  TypeScript: {
    acts: `export function speaks(): string {
  console.log('printed ${TEXT}')
  return process.env.GREETING!
}

export const 失败 = () => new Promise(() => setTimeout(() => {
  throw new Error('raised ${TEXT}')
}))
`,
    metric: 'évals/own.ts',
    check: `import { evaluationResult, getText } from 'adk-gate'
export const check = (metric, actual) => evaluationResult(metric, actual, { passed: getText(actual[0].finalResponse) === '${TEXT}' })`,
    raisedAt: { file: 'mön agent/acts.ts', line: 7 },
  },
}

/** As an editor on Windows may save it. */
const withBomAndCrlf = (text: string): string => `\ufeff${text.replaceAll('\n', '\r\n')}`

describe.each(LANGUAGES)('a %s agent', (language) => {
  const { acts, metric, check, raisedAt } = CODE[language]

  test('keeps all text whole, from the files through the model and a metric to every report, and replays it', async () => {
    const cases = [caseOf(TEXT, { conversation: [turnOf(`Say ${TEXT}`, TEXT)] }), '失败']
    const project = windowsProject({
      ...PUPPETS[language](withBomAndCrlf(acts), 'mön agent'),
      'mön agent/.env': `GREETING="${TEXT}"\r\n`,
      'évals/温度.evalset.json': withBomAndCrlf(JSON.stringify(evalSetOf(cases), null, 2)),
      'évals/test_config.json': {
        criteria: { own: 1 },
        custom_metrics: { own: { code_config: { name: 'own.check' } } },
      },
      [metric]: check,
    })
    if (language === 'Python') addEnvironment(project)
    const paths = { agent: '.\\mön agent\\', evalset: 'évals' }
    const script = { [`Say ${TEXT}`]: [callOf('act', { name: 'speaks' }), [{ text: TEXT }]] }
    const run = await perform(project, { ...paths, script, flags: ['--recordings=tapes', '--mode=record'] })

    expect(run.output).toContain(`raised ${TEXT}`)
    expect(statusesOf(run)).toEqual({ [TEXT]: 'PASSED', 失败: 'FAILED' })
    expect(scoreOf(run, TEXT, 'own')).toMatchObject({ status: 'PASSED' })
    expect(run.results?.metricFiles).toEqual([metric])
    expect(JSON.stringify(run.requests)).toContain(`"result":"${TEXT}"`)
    expect(crashOf(run, '失败')?.place).toMatchObject(raisedAt)
    const { printed } = transcriptOf(run, TEXT)
    expect(printed).toContain(`printed ${TEXT}`)
    // Otherwise this would show nothing about the encoding that users have.
    if (language === 'Python') expect(printed).toContain('default cp1252')
    for (const report of ['results.json', 'summary.md', 'junit.xml', 'results.csv', 'report.html'])
      expect(project.read(`.adk-gate/${report}`)).toContain(TEXT)

    const replay = {
      ...paths,
      evalset: `évals\\温度.evalset.json:${TEXT}`,
      flags: ['--recordings=tapes', '--mode=replay'],
    }
    const replayed = await perform(project, replay)
    expect(complaintsOf(replayed)).toBe('')
    expect(replayed.requests).toEqual([])
  })
})
