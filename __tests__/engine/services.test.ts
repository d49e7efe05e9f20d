import { expect, test } from '@jest/globals'
import type { Limiter } from '../../src/core/model.ts'
import { openModels } from '../../src/engine/open-models.ts'
import { openServices } from '../../src/engine/services.ts'
import { createLimiter } from '../../src/models/limiter.ts'
import { Secrets } from '../../src/secrets/secrets.ts'
import { createProject } from '../support/project.ts'
import { startStandIn } from '../support/stand-in.ts'

test('agents with their own folders and keys can share one limiter', async () => {
  const model = await startStandIn({ otherwise: () => [{ text: 'Yes' }] })
  const [real, limited] = [createLimiter(), [] as string[]]
  const limiter: Limiter = { run: (call, attempt) => (limited.push(call.model), real.run(call, attempt)) }
  const { signal } = new AbortController()
  for (const key of ['first', 'second']) {
    const { root } = createProject({}, { nodeModules: false })
    const env = { ...model.env, GOOGLE_API_KEY: key }
    await using services = await openServices(
      { root, agentFolder: root.path, options: {} },
      { env, secrets: new Secrets(env) },
      signal,
      [],
      { limiter },
    )
    const models = await openModels(undefined, [], services, [])
    await models
      .forRun(signal, { tab: await services.ledger.open({}) })
      .ask({ role: 'judge', model: 'gemini-x', system: '', prompt: key }, String)
  }
  model.close()
  expect(model.requests.map(({ headers }) => headers['x-goog-api-key'])).toEqual(['first', 'second'])
  expect(limited).toEqual(['gemini-x', 'gemini-x'])
})
