// A shop's agent as a plain function, with cases that expect just what it does.
import type { AuditResult } from '../../../src/commands/audit/report/audit-result.ts'
import type { ExecuteOptions } from '../../support/execute.ts'
import { createProject, type Project, type ProjectFiles } from '../../support/project.ts'

export const RESULTS = '.adk-gate/results.json'
export const SET = 'evals/shop.evalset.json'
export const CONFIG = 'evals/test_config.json'

/** `WORDING` gives successive runs of a case their own answers, and `BROKEN` names an order that it gets wrong. */
const AGENT = `import { appendFileSync, readFileSync } from 'node:fs'
export function chat({ text }) {
  const [, euros, order] = /(\\d+) euros on (\\w+)/.exec(text)
  appendFileSync(order + '.runs', '.')
  const wordings = (process.env.WORDING ?? 'I refunded # euros.').split('|')
  const wording = wordings[(readFileSync(order + '.runs').length - 1) % wordings.length]
  const calls = [
    { name: 'find', args: { order }, response: { status: 'found' } },
    { name: 'refund', args: { order, euros: Number(euros) }, response: { refunded: Number(euros) } },
  ]
  return order === process.env.BROKEN ? { text: 'No.', tool_calls: [] } : { text: wording.replace('#', euros), tool_calls: calls }
}`

export const refundTurn = (order: string, euros: number) => ({
  user_content: { parts: [{ text: `Refund ${euros} euros on ${order}.` }] },
  final_response: { parts: [{ text: `I refunded ${euros} euros.` }] },
  intermediate_data: {
    tool_uses: [
      { name: 'find', args: { order } },
      { name: 'refund', args: { order, euros } },
    ],
  },
})

export const shopSet = (...cases: object[]) => ({
  eval_set_id: 'shop',
  eval_cases: [
    ['lamp', 20],
    ['desk', 45],
    ['sofa', 70],
  ].map(([order, euros], index) => ({
    eval_id: order,
    conversation: [refundTurn(order as string, euros as number)],
    ...cases[index],
  })),
})

export const shop = (config: object | string, files: ProjectFiles = {}): Project =>
  createProject(
    { 'shop/agent.mjs': AGENT, [SET]: shopSet(), [CONFIG]: config, ...files },
    { nodeModules: false },
  )

export const evaluate = (project: Project, flags: string[] = [], options?: ExecuteOptions) =>
  project.run(['eval', 'shop/agent.mjs:chat', 'evals', ...flags], options)

export async function audit(project: Project, flags: string[] = [], options?: ExecuteOptions) {
  const run = await project.run(['audit', RESULTS, ...flags], options)
  return {
    ...run,
    told: run.stdout.replaceAll(/\s+/g, ' '),
    get found(): AuditResult {
      return JSON.parse(project.read('.adk-gate/audited/audit.json'))
    },
  }
}
