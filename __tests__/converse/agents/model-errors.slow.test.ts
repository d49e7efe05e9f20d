import { describe, expect, test } from '@jest/globals'
import { createProject } from '../../support/project.ts'
import {
  caseOf,
  crashOf,
  evalsOf,
  LANGUAGES,
  perform,
  PUPPETS,
  statusesOf,
  transcriptOf,
} from '../../support/puppet.ts'
import { usePython } from '../../support/python.ts'

await usePython('plain')

const OK = [{ text: 'ok' }]
const retryIn = (retryDelay: string) => ({
  status: 429,
  details: [{ '@type': 'type.googleapis.com/google.rpc.RetryInfo', retryDelay }],
})

describe.each(LANGUAGES)('the model of a %s agent', (language) => {
  const projectOf = (cases: (string | object)[]) =>
    createProject({ ...PUPPETS[language](''), ...evalsOf(cases) })

  test("is asked again after a 429 or a 503, and waiting is not the case's time", async () => {
    const run = await perform(projectOf([caseOf('throttled', { gate: { timeout: 5 } }), 'overloaded']), {
      script: { throttled: [{ oneOf: [retryIn('6s'), OK] }], overloaded: [{ oneOf: [{ status: 503 }, OK] }] },
    })
    expect(statusesOf(run)).toEqual({ throttled: 'PASSED', overloaded: 'PASSED' })
    expect(run.requests).toHaveLength(4)
    expect(transcriptOf(run, 'throttled').turns[0]?.duration).toBeLessThan(5)
  })

  test('refuses one case: that case shows the real error, and the next one runs', async () => {
    const run = await perform(projectOf(['refused', 'served']), {
      script: { refused: [{ status: 401, message: 'The token has expired.' }] },
      flags: ['--parallelism', '1'],
    })
    expect(statusesOf(run)).toEqual({ refused: 'FAILED', served: 'PASSED' })
    expect(crashOf(run, 'refused')).toMatchObject({
      cause: 'credentials',
      message: expect.stringContaining('The token has expired.'),
    })
  })

  test('refuses the key: calls stop after five, and the cause is reported once', async () => {
    const message = 'API key not valid. Please pass a valid API key.'
    const run = await perform(projectOf(['a', 'b', 'c', 'd', 'e', 'f', 'g']), {
      otherwise: () => ({ status: 400, message }),
      flags: ['--parallelism', '1'],
    })
    expect(run.exit).toBe(1)
    expect(run.requests).toHaveLength(5)
    expect(crashOf(run, 'g')?.cause).toBe('credentials')
    expect(run.stdout.split('API key not valid')).toHaveLength(2)
    expect(run.summary.split('API key not valid')).toHaveLength(2)
  })

  test('has no key: the run blocks, and names the variable', async () => {
    const run = await perform(projectOf(['a', 'b']), { env: { GOOGLE_API_KEY: undefined } })
    expect(run.exit).toBe(1)
    expect(run.requests).toEqual([])
    expect(crashOf(run, 'a')?.cause).toBe('credentials')
    expect(run.stdout).toMatch(/(GOOGLE|GEMINI)_API_KEY/)
  })
})
