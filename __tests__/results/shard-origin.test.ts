import { execFileSync } from 'node:child_process'
import { rmSync, writeFileSync } from 'node:fs'
import { expect, test } from '@jest/globals'
import { checkShards } from '../../src/results/shards/check.ts'
import { openShard } from '../../src/results/shards/origin.ts'
import { commit } from '../github/repository.ts'
import { createProject, type Project, type ProjectFiles } from '../support/project.ts'

const FILES = {
  'bot/agent.py': '',
  'bot/prompt.md': 'Be brief.\n',
  'prompts/shared.md': 'Be kind.\n',
  '.gitignore': 'cache\n',
}

type Step = (project: Project) => void
const writing =
  (files: ProjectFiles): Step =>
  (project) =>
    project.write(files)
const nothing: Step = () => {}

const git = (cwd: string, ...args: string[]) =>
  execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.com', ...args], {
    cwd,
    stdio: 'pipe',
  })

interface Story {
  inGit?: boolean
  agentFolder?: string
  before?: ProjectFiles
  prepare?: Step
  between?: Step
  /** What each shard's run does, given its number. */
  during?: (index: number) => ProjectFiles
}

/** On what two shards that run one after the other are found to differ. */
async function differences({
  inGit = true,
  agentFolder = 'bot',
  before = {},
  prepare = nothing,
  between = nothing,
  during,
}: Story) {
  const project = createProject(FILES)
  if (inGit) commit(project)
  project.write(before)
  prepare(project)
  async function run(index: number) {
    const options = { outputDir: `shards/${index}`, recordings: 'bot/tapes', shard: { index, total: 2 } }
    const opened = await openShard(
      { root: project.root, agentFolder: project.path(agentFolder), options },
      [],
    )
    project.write(during?.(index) ?? {})
    const shard = await opened!.stampAtEnd()
    project.write({ [`shards/${index}/results.json`]: `${index}`, [`shards/${index}/summary.md`]: '' })
    return { file: `${index}`, shard }
  }
  const first = await run(1)
  between(project)
  return checkShards([first, await run(2)]).map(({ message }) => /differ in (.*?):/.exec(message)?.[1])
}

test.each<[string, Story, string]>([
  ['an edited prompt', { between: writing({ 'bot/prompt.md': 'Be rude.' }) }, 'content of bot/prompt.md'],
  [
    'a second edit',
    { before: { 'bot/prompt.md': 'A' }, between: writing({ 'bot/prompt.md': 'B' }) },
    'content of bot/prompt.md',
  ],
  [
    "a prompt outside the agent's folder",
    { between: writing({ 'prompts/shared.md': '' }) },
    'content of prompts/shared.md',
  ],
  [
    'a deleted prompt',
    { between: (project) => rmSync(project.path('bot/prompt.md')) },
    'content of bot/prompt.md',
  ],
  [
    'an edit while the first runs',
    { during: () => ({ 'bot/prompt.md': 'Be rude.' }) },
    'content of bot/prompt.md',
  ],
  [
    'an untracked prompt',
    { before: { 'bot/new.md': 'A' }, between: writing({ 'bot/new.md': 'B' }) },
    'content of bot/new.md',
  ],
  [
    'an edit beside a file named results.json',
    { before: { 'bot/results.json': '[]' }, between: writing({ 'bot/prompt.md': '' }) },
    'content of bot/prompt.md',
  ],
  [
    'a prompt below a hidden folder',
    {
      agentFolder: '.agents/bot',
      before: { '.agents/bot/prompt.md': 'A' },
      between: writing({ '.agents/bot/prompt.md': 'B' }),
    },
    'content of .agents/bot/prompt.md',
  ],
  ['a new prompt', { between: writing({ 'bot/new.md': 'A' }) }, 'content of bot/new.md'],
  [
    'a prompt in no repository',
    { inGit: false, between: writing({ 'bot/prompt.md': '' }) },
    'content of bot/prompt.md',
  ],
])('%s keeps shards apart', async (_, story, what) => {
  expect(await differences(story)).toEqual([what])
})

test.each<[string, Story]>([
  ['the same edit in both', { before: { 'bot/prompt.md': 'A', 'bot/new.md': 'B' } }],
  [
    'a log that the agent writes',
    { during: (index) => ({ 'bot/agent.log': `${index}`, [`bot/${index}.log`]: '' }) },
  ],
  [
    'a tracked file that one shard writes, in a checkout of its own',
    { during: (index) => (index === 2 ? { 'bot/prompt.md': 'An order.' } : ({} as ProjectFiles)) },
  ],
  ['recordings', { between: writing({ 'bot/tapes/case.json': '{}' }) }],
  ['what git ignores', { between: writing({ 'bot/cache/x': '' }) }],
  ['what Python leaves', { inGit: false, between: writing({ 'bot/__pycache__/agent.pyc': '' }) }],
  ["the other shard's reports", { agentFolder: '.' }],
  ['the same where git ignores results.json', { agentFolder: '.', before: { '.gitignore': 'results.json' } }],
  [
    'a file that another step leaves at the top',
    { agentFolder: '.', between: writing({ 'credentials-1234.json': '' }) },
  ],
  ['other line ends', { inGit: false, between: writing({ 'bot/prompt.md': 'Be brief.\r\n' }) }],
])('%s does not', async (_, story) => {
  expect(await differences(story)).toEqual([])
})

test.each([
  ['another commit', (clone: string) => git(clone, 'commit', '--allow-empty', '-m', 'More'), 'commit'],
  ['an edit', (clone: string) => writeFileSync(`${clone}/prompt.md`, ''), 'content of clone/prompt.md'],
])("%s in the agent's own clone keeps shards apart", async (_, change, what) => {
  const story: Story = {
    agentFolder: 'clone',
    prepare(project) {
      project.write({ 'clone/prompt.md': 'Be brief.' })
      for (const args of [['init'], ['add', '.'], ['commit', '-m', 'First']])
        git(project.path('clone'), ...args)
    },
    between(project) {
      change(project.path('clone'))
    },
  }
  expect(await differences(story)).toEqual([what])
})
