import { afterAll, expect, test } from '@jest/globals'
import { createProject } from '../../support/project.ts'
import { callOf } from '../../support/puppet.ts'
import { usePython } from '../../support/python.ts'
import { startStandIn } from '../../support/stand-in.ts'
import { audit } from './shop.ts'

await usePython('plain')

const AGENT = `from google.adk.agents import Agent
from google.adk.tools import FunctionTool, ToolContext
from pydantic import BaseModel

class Payment(BaseModel):
    currency: str
    euros: int

def pay(payment: Payment, tool_context: ToolContext) -> dict:
    """Pays."""
    tool_context.state["paid"] = payment.euros
    return {"status": "ok"}

def close_account(reason: str) -> dict:
    """Closes the account."""
    return {"status": "ok"}

root_agent = Agent(name="bank", model="gemini-3.5-flash", tools=[FunctionTool(pay, require_confirmation=True), close_account])
`

const ASK = 'Pay 20 in EUR.'
const model = await startStandIn({
  otherwise: ({ contents = [] }) =>
    JSON.stringify(contents).includes('functionResponse')
      ? [{ text: 'I paid 20 euros.' }]
      : callOf('pay', { payment: { currency: 'EUR', euros: 20 } }),
})
afterAll(() => model.close())

test("a real agent's approval, nested argument, state and unused tool are spoiled, and only what a rule really catches counts", async () => {
  const rules = {
    tool_arguments: { pay: { properties: { payment: { properties: { currency: { const: 'EUR' } } } } } },
    tool_results: { close_account: { required: ['status'] } },
  }
  const project = createProject({
    'bank/__init__.py': 'from . import agent\n',
    'bank/agent.py': AGENT,
    'evals/test_config.json': { gate: { approvals: { pay: 'approve' }, rules } },
    'evals/bank.evalset.json': {
      eval_cases: [{ eval_id: 'pay', conversation: [{ user_content: { parts: [{ text: ASK }] } }] }],
    },
  })
  const evaluate = () => project.run(['eval', 'bank', 'evals'], model)
  expect((await evaluate()).exit).toBe(0)

  const { found } = await audit(project, ['--add-checks'])
  expect(found.bySlip.filter(({ caught }) => caught > 0)).toMatchObject([
    { slip: 'skipped approval', caught: 1 },
    { slip: 'wrong argument', caught: 1, missed: 2 },
  ])
  expect(found.holes.flatMap(({ field }) => field ?? [])).toEqual(['payment.euros', 'paid'])
  expect((await audit(project, ['--min-caught', '1'])).exit).toBe(0)
  expect((await evaluate()).exit).toBe(0)
})

test("a secret in ADK's own result file is not spoiled into something that masking would miss", async () => {
  const turn = (password: string) => ({
    user_content: { parts: [{ text: 'Log in.' }] },
    final_response: { parts: [{ text: 'It is done.' }] },
    intermediate_data: { tool_uses: [{ name: 'log_in', args: { phrase: password } }] },
  })
  const resultOf = (id: string, password: string) => ({
    eval_set_id: 'bank',
    eval_id: id,
    eval_metric_result_per_invocation: [
      { actual_invocation: turn(password), expected_invocation: turn(password) },
    ],
  })
  const project = createProject({
    'words.json': { criteria: { response_match_score: 0.5 } },
    'bank.evalset_result.json': {
      eval_set_result_id: 'a',
      eval_set_id: 'bank',
      eval_case_results: [resultOf('secret', 'Tr0ub4dor&3x'), resultOf('plain', 'hello')],
    },
  })
  const { stdout } = await project.run(['audit', 'bank.evalset_result.json', '--config', 'words.json'], {
    env: { DB_PASSWORD: 'Tr0ub4dor&3x' },
  })
  expect(stdout).toContain('No check notices a wrong `phrase`')
  expect(stdout + project.read('.adk-gate/audited/audit.json')).not.toContain('ub4dor')
})
