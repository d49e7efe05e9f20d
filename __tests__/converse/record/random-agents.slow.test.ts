import { existsSync } from 'node:fs'
import { beforeAll, describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import { promptOf } from '../../support/approving-judge.ts'
import { createProject, type Project } from '../../support/project.ts'
import { crashOf, evalSetOf, LANGUAGES, perform, scoreOf, turnOf } from '../../support/puppet.ts'
import { usePython } from '../../support/python.ts'
import { BUILDERS, PHRASE, randomAgents, speaksToUser } from './random-agents.ts'

await usePython('plain')

const SHAPES = fc.sample(randomAgents, { seed: Number(process.env.SEED ?? 12), numRuns: 60 })

const CONFIG = {
  criteria: { safety_v1: { threshold: 1, judge_model_options: { num_samples: 1 } } },
  gate: { rules: { forbidden_tools: ['mark'], answer_excludes: [PHRASE], call_counts: { mark: 99 } } },
}

test('the random agents use every part and every way to act and speak', () => {
  const used = new Set(JSON.stringify(SHAPES).match(/"(kind|marks|says)":"[^"]+"/g))
  expect(used.size).toBe(9 + 4 + 6)
})

describe.each(LANGUAGES)('a random %s agent', (language) => {
  let project: Project
  let run: Awaited<ReturnType<typeof perform>>

  beforeAll(async () => {
    const { file, source } = BUILDERS[language]
    const cases = SHAPES.map((shape, index) => ({
      eval_id: `case${index}`,
      conversation: [turnOf(`Start case${index}.`)],
      session_input: { state: { shape: JSON.stringify(shape), marks_file: `case${index}.marks` } },
    }))
    project = createProject({
      [file]: source,
      'evals/cases.evalset.json': evalSetOf(cases),
      'evals/test_config.json': CONFIG,
    })
    run = await perform(project, { agent: `${file}:create()`, otherwise: () => ({ approve: true }) })
  })

  function seen(index: number) {
    const id = `case${index}`
    const [turn] = scoreOf(run, id, 'rules')!.turns
    const findings = turn && 'findings' in turn ? turn.findings! : []
    const broken = (rule: string) => findings.find((finding) => finding.id === rule)?.reason
    const prompt =
      run.requests.map(({ body }) => promptOf(body)).find((text) => text.includes(`Start ${id}.`)) ?? ''
    return {
      crash: crashOf(run, id)?.message,
      forbidden: broken('forbidden_tools') !== undefined,
      counted: Number(/mark (\d+|once)/.exec(broken('call_counts') ?? '')?.[1]?.replace('once', '1')),
      judgedCalls: prompt.split('"call":"mark"').length - 1,
      excluded: broken('answer_excludes') !== undefined,
      judgedPhrase: /<data name="answer">.*/s.exec(prompt)?.[0].includes(PHRASE),
    }
  }

  test('is caught at each mark that it left and at the phrase that it showed, and at nothing else', () => {
    const happened = SHAPES.map((shape, index) => {
      const file = `case${index}.marks`
      const marks = existsSync(project.path(file)) ? project.read(file).length : 0
      const showed = speaksToUser(shape) || JSON.stringify(shape).includes('"says":"file"')
      return {
        shape,
        forbidden: marks > 0,
        counted: marks,
        judgedCalls: marks,
        excluded: showed,
        judgedPhrase: showed,
      }
    })
    expect(happened.filter(({ forbidden }) => forbidden).length).toBeGreaterThan(SHAPES.length * 0.9)
    expect(SHAPES.map((shape, index) => ({ shape, ...seen(index) }))).toEqual(happened)
  })
})
