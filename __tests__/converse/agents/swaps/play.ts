// Run as a program: opens an agent with swaps, plays a case for each message at once, and prints what came of it.
import { folderOfAgent } from '../../../../src/converse/agents/address.ts'
import { findAgent } from '../../../../src/converse/agents/kinds.ts'
import { converse } from '../../../../src/converse/converse.ts'
import { openAgent } from '../../../../src/converse/open-agent.ts'
import type { Limiter } from '../../../../src/core/model.ts'
import { InputError } from '../../../../src/core/problem.ts'
import { openModels } from '../../../../src/engine/open-models.ts'
import { openServices } from '../../../../src/engine/services.ts'
import { Root } from '../../../../src/lib/root.ts'
import { createLimiter } from '../../../../src/models/limiter.ts'
import { Secrets } from '../../../../src/secrets/secrets.ts'
import { expectedTurn, plannedCase } from '../../../support/cases.ts'
import type { Outcome, Play } from './harness.ts'

async function play({
  agent: path,
  swaps,
  options = {},
  messages = ['Hello'],
  judge,
}: Play): Promise<Outcome> {
  const [root, { env }, { signal }] = [new Root(process.cwd()), process, new AbortController()]
  const [real, lanes] = [createLimiter(), [] as string[]]
  const limiter: Limiter = { run: (call, attempt) => (lanes.push(call.model), real.run(call, attempt)) }
  const setup = { root, agentFolder: folderOfAgent(root, path), options }
  await using services = await openServices(setup, { env, secrets: new Secrets(env), swaps }, signal, [], {
    limiter,
  })
  const tab = await services.ledger.open({})
  const cases = messages.map((user) => plannedCase({ turns: [expectedTurn({ user })] }))
  const agent = await openAgent(findAgent(root, path), cases, services)
  const models = await openModels(agent, [], services, [])
  const runs = await Promise.all(cases.map((one) => converse(agent, one, 0, { ...services, models, tab })))
  if (judge)
    await models.forRun(signal, { tab }).ask({ role: 'judge', model: judge, system: '', prompt: '?' }, String)
  return {
    lanes,
    results: runs.map(({ crash, turns }) => crash?.message ?? turns[0]?.finalResponse?.parts[0]?.text),
  }
}

const outcome = await play(JSON.parse(process.argv[2]!)).catch((error: unknown) => {
  if (error instanceof InputError) return { refused: error.problems[0]?.message }
  throw error
})
console.log(JSON.stringify(outcome))
