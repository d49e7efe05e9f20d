import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, describe, expect, test } from '@jest/globals'
import { type ActionRun, createProject } from '../support/project.ts'
import { caseIn, crashOf, evalsOf, LANGUAGES, pullStrings, PUPPETS, transcriptOf } from '../support/puppet.ts'
import { usePython } from '../support/python.ts'
import { startStandIn } from '../support/stand-in.ts'

await usePython('plain')

const SECRETS = ['from-the-environment-4711', 'from-the-dotenv-file-0815']
const TOKEN = 'ghs_theWorkflowsOwnToken'

const ACTS = {
  Python: `import os, subprocess, sys

both = lambda: f"{os.environ['SERVICE_TOKEN']} {os.environ['DB_PASSWORD']} {os.environ['MAX_TOKENS']}"
tells = both

def prints():
    print("out", both())
    print("err é", file=sys.stderr)

def throws():
    raise ValueError(both())

def floods():
    print("first", "word " * 1_000_000, "last")

def shouts():
    print("x" * 40 * 2**20)

def snoops():
    print(*os.environ, sep="\\n")
`,
  TypeScript: `const both = () => [process.env.SERVICE_TOKEN, process.env.DB_PASSWORD, process.env.MAX_TOKENS].join(' ')
export const tells = both

export function prints() {
  console.log('out', both())
  console.error('err é')
}

export function throws() {
  throw new Error(both())
}

export const floods = () => console.log('first', 'word '.repeat(1_000_000), 'last')
export const shouts = () => console.error('x'.repeat(40 * 2 ** 20))
export const snoops = () => console.log(Object.keys(process.env).join('\\n'))
`,
}

describe.each(LANGUAGES)('what a %s agent sees and says', (language) => {
  let run: ActionRun

  beforeAll(async () => {
    const standIn = await startStandIn({ otherwise: pullStrings })
    const project = createProject({
      ...PUPPETS[language](ACTS[language]),
      ...evalsOf(['tells', 'prints', 'throws', 'floods', 'shouts', 'snoops', 'quiet']),
      'agent/.env': `DB_PASSWORD=${SECRETS[1]}\nMAX_TOKENS=100\n`,
    })
    const runner = {
      'INPUT_GITHUB-TOKEN': TOKEN,
      GITHUB_TOKEN: TOKEN,
      ACTIONS_RUNTIME_TOKEN: TOKEN,
      GITHUB_ENV: project.path('env'),
    }
    run = await project.runAction(
      { agent: 'agent', evalset: 'evals' },
      { env: { ...standIn.env, ...runner, GITHUB_PATH: project.path('path'), SERVICE_TOKEN: SECRETS[0] } },
    )
    standIn.close()
  })

  test('what a case printed is kept with that case, and is not in the log if it passed', () => {
    expect(transcriptOf(run, 'prints').printed).toBe('out [masked] [masked] 100\nerr é\n')
    expect(run.output).not.toContain('err é')
  })

  test("ADK's own logging appears nowhere", () => {
    expect(transcriptOf(run, 'quiet').printed).toBe('')
    expect(run.stderr).toBe('')
  })

  test('a flood is cut to its start and its end', () => {
    const { printed } = transcriptOf(run, 'floods')
    expect(printed).toMatch(/^first word [^]*\n\[\d+ characters left out\]\n[^]* last\n$/)
    expect(printed.length).toBeLessThan(33_000)
    expect(caseIn(run, 'floods').status).toBe('PASSED')
  })

  test('so is one huge line', () => {
    expect(transcriptOf(run, 'shouts').printed).toMatch(
      /^x{16000}…\n\[\d+ characters left out\]\n…x{15999}\n$/,
    )
    expect(caseIn(run, 'shouts').status).toBe('PASSED')
  })

  test('secrets are masked in the log, the summary and every file', () => {
    const files = readdirSync(run.outputDir!)
    const outputs = {
      log: run.output.replaceAll(/^::add-mask::.*$/gm, ''),
      summary: run.summary,
      ...Object.fromEntries(files.map((file) => [file, readFileSync(join(run.outputDir!, file), 'utf8')])),
    }
    const leaking = Object.entries(outputs).filter(([, text]) => SECRETS.some((one) => text.includes(one)))
    expect(leaking.map(([name]) => name)).toEqual([])
    expect(files).toEqual(expect.arrayContaining(['results.json', 'junit.xml', 'report.html']))
    expect(run.output).toContain('[masked] [masked] 100')
    expect(JSON.stringify(crashOf(run, 'throws') ?? transcriptOf(run, 'throws'))).toContain(
      '[masked] [masked] 100',
    )
  })

  test("the workflow's token and the runner's command files are withheld", () => {
    const names = transcriptOf(run, 'snoops').printed.split('\n')
    expect(names).toEqual(expect.arrayContaining(['GITHUB_WORKSPACE', 'SERVICE_TOKEN']))
    const withheld = /^(INPUT_|ACTIONS_|ADK_GATE_TICKET|GITHUB_(TOKEN|ENV|PATH|OUTPUT|STEP_SUMMARY)$)/
    expect(names.filter((name) => withheld.test(name))).toEqual([])
  })
})
