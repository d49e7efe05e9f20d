import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Results } from '../../core/results.ts'
import type { Options } from '../../options/options.ts'
import { askGit } from '../../review/weakening/open-with-git.ts'

/** Only code, since a run may itself change other files, such as recordings. */
const SOURCE = ['py', 'ts', 'mts', 'cts', 'js', 'mjs', 'cjs']

const digestOf = (text: string): string =>
  createHash('sha256').update(text.replaceAll('\r\n', '\n')).digest('hex').slice(0, 12)

/** Notes what a shard is run with besides its plan. Returns the step that adds it to the shard's stamp. */
export async function noteOrigin(
  { judgeModel, agentName, mode = 'live' }: Options,
  agentFolder: string,
): Promise<(results: Results) => Results> {
  const commit = (await askGit('rev-parse', 'HEAD')) ?? process.env.GITHUB_SHA
  const sources = SOURCE.map((ending) => join(agentFolder, `*.${ending}`))
  const edits = await askGit('diff-index', '--patch', '--full-index', 'HEAD', '--', ...sources)
  const origin = {
    ...(commit && { commit }),
    ...(edits !== undefined && { "uncommitted edits to the agent's code": edits ? digestOf(edits) : 'none' }),
    'judge-model': judgeModel ?? 'not set',
    'agent-name': agentName ?? 'not set',
    mode,
  }
  return (results) => {
    const { shard, metricFiles = [] } = results
    const metrics = metricFiles.map((file) => [`content of ${file}`, digestOf(readFileSync(file, 'utf8'))])
    return { ...results, shard: shard && { ...shard, origin: { ...origin, ...Object.fromEntries(metrics) } } }
  }
}
