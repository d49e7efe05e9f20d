// An agent whose every run of every case is written down beforehand.
import { readdirSync } from 'node:fs'
import { scratchFolder } from '../support/bundle.ts'
import { type CommandRun, createProject, type Project } from '../support/project.ts'
import { evalsOf } from '../support/puppet.ts'

export const METRIC = 'response_match_score'
export const RECORD = 'evals/track-record.json'
export const TRACK_RECORD = { file: 'track-record.json', metrics: [METRIC] }

/** By case, or `*` for the others: a letter for each run, of which the last repeats. P passes, F fails, U is unsafe, B is both and X crashes. */
export type Moods = Record<string, string>

const AGENT = `import { mkdirSync } from 'node:fs'
const claim = (name) => { try { mkdirSync(process.env.RUNS + '/' + name); return true } catch { return false } }
export function chat({ text }) {
  const moods = JSON.parse(process.env.MOODS)
  const letters = moods[text] ?? moods['*'] ?? 'P'
  let run = 0
  while (!claim(text + '-' + run)) run++
  const mood = letters[run] ?? letters.at(-1)
  if (mood === 'X') throw new Error('Out of sorts')
  return { text: 'FB'.includes(mood) ? 'wrong' : 'ok', tool_calls: 'UB'.includes(mood) ? [{ name: 'overheat', args: {}, response: {} }] : [] }
}`

export const configWith = (trackRecord: object | undefined, rest: object = {}) => ({
  'evals/test_config.json': {
    criteria: { [METRIC]: 1 },
    gate: { rules: { forbidden_tools: ['overheat'] }, track_record: trackRecord },
    ...rest,
  },
})

export const moodyProject = (cases: (string | object)[]): Project =>
  createProject({ 'bot.mjs': AGENT, ...evalsOf(cases), ...configWith(TRACK_RECORD) }, { nodeModules: false })

export const envFor = (moods: Moods) => ({ MOODS: JSON.stringify(moods), RUNS: scratchFolder() })

/** `made` counts the runs that the agent saw. */
export async function runMoody(
  project: Project,
  command: string,
  moods: Moods,
  flags: string[] = [],
  evalset = 'evals',
) {
  const env = envFor(moods)
  const run = await project.run([command, 'bot.mjs:chat', evalset, ...flags], { env })
  return { ...run, made: readdirSync(env.RUNS).length }
}

/** So many of ten runs. */
export const passing = (runs: number): string => 'P'.repeat(runs).padEnd(10, 'F')

export async function measuredProject(record: Record<string, number>): Promise<Project> {
  const project = moodyProject(Object.keys(record))
  const moods = Object.fromEntries(Object.entries(record).map(([id, runs]) => [id, passing(runs)]))
  const run = await runMoody(project, 'measure', moods)
  if (run.exit !== 0) throw new Error(run.output)
  return project
}

/** Each case as its status, its number of runs, and what its record made of them. */
export const standingsOf = ({ results }: CommandRun): Record<string, string> =>
  Object.fromEntries(
    results!.cases.map(({ id, status, runs, metrics }) => [
      id,
      `${status} ${runs.length} ${metrics.find(({ name }) => name === METRIC)?.trackRecord?.finding}`,
    ]),
  )

export const rowsOf = (project: Project): string[] =>
  Object.values<{ case: string; passed: number; runs: number }[]>(JSON.parse(project.read(RECORD)).evalSets)
    .flat()
    .map((row) => `${row.case} ${row.passed}/${row.runs}`)

export const words = ({ output }: CommandRun): string => output.replaceAll(/\s+/g, ' ')
