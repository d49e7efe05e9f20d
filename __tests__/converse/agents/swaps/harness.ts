import { fileURLToPath, pathToFileURL } from 'node:url'
import { build } from 'esbuild'
import type { Options } from '../../../../src/options/options.ts'
import type { ModelSwap } from '../../../../src/workers/protocol.ts'
import { bundled } from '../../../support/bundle.ts'
import { type Env, execute } from '../../../support/execute.ts'
import { packAdk } from '../../../support/packed-adk.ts'
import type { Project } from '../../../support/project.ts'
import { inRunFolder, oncePerRun } from '../../../support/run-folder.ts'
import { type ReceivedRequest, type Reply, startStandIn } from '../../../support/stand-in.ts'

export interface Play {
  agent: string
  swaps: ModelSwap[]
  options?: Options
  messages?: string[]
  judge?: string
}

export interface Outcome {
  refused?: string
  /** The model of each call, as the limiter heard of it. */
  lanes?: string[]
  /** Each run's answer, or why it has none. */
  results?: (string | undefined)[]
}

/** The host looks for its workers beside its own file, so the program is told that it lies in the bundle. */
async function program(): Promise<string> {
  const outfile = inRunFolder('play-swapped.mjs')
  const url = JSON.stringify(pathToFileURL(await bundled('bin.js')))
  await oncePerRun('play-swapped', () =>
    build({
      entryPoints: [fileURLToPath(new URL('play.ts', import.meta.url))],
      outfile,
      bundle: true,
      platform: 'node',
      format: 'esm',
      target: 'node20',
      loader: { '.md': 'text' },
      define: { 'import.meta.url': url },
      banner: { js: `const require = (await import('node:module')).createRequire(${url})` },
    }),
  )
  return outfile
}

/** `name` or `agent=name`. */
export const swapsOf = (...given: string[]): ModelSwap[] =>
  given.map((one) => one.split('=').toReversed()).map(([model, agent]) => ({ model: model!, agent }))

/** Gemini's stand-in calls the tool "helper" if there is one, and then says which model it is. */
function replyTo(body: ReceivedRequest['body'], model: string): Reply {
  if (model === 'gemini-broken') return { status: 400 }
  if (model === 'gemini-ignored') {
    const candidates = [{ content: { role: 'model', parts: [{ text: 'Hi' }] }, finishReason: 'STOP' }]
    return { body: { candidates, modelVersion: 'gemini-old' } }
  }
  const sent = JSON.stringify(body)
  return sent.includes('"name":"helper"') && !sent.includes('functionResponse')
    ? [{ functionCall: { name: 'helper', args: { request: 'Help' } } }]
    : [{ text: `I am ${model}` }]
}

export async function play(
  project: Project,
  what: Play,
  env: Env = {},
): Promise<Outcome & { requests: ReceivedRequest[]; called: string[] }> {
  const [script] = await Promise.all([program(), packAdk()])
  const gemini = await startStandIn({ otherwise: replyTo })
  const run = await execute(process.execPath, [script, JSON.stringify(what)], {
    cwd: project.dir,
    env: { ...gemini.env, OPENAI_BASE_URL: 'http://127.0.0.1:0', ...env },
  })
  gemini.close()
  if (run.exit !== 0) throw new Error(run.output)
  const { requests } = gemini
  return { ...JSON.parse(run.stdout), requests, called: requests.map(({ model }) => model) }
}
