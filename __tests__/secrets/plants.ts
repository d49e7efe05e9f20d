// Random secrets, one for each place that a secret can come from, and agents that give them away.
import fc from 'fast-check'
import type { ProjectFiles } from '../support/project.ts'

const ALPHABET = 'abcdefghijkmnopqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ23456789'.split('')

/** With a digit in every stretch, so that no piece of one is a word. */
const random = (length: number) =>
  fc
    .array(fc.constantFrom(...ALPHABET), { minLength: length, maxLength: length })
    .map((letters) =>
      letters.map((letter, index) => (index % 5 === 2 ? `${letter.charCodeAt(0) % 10}` : letter)).join(''),
    )

const joined = (marks: string[]) =>
  fc
    .tuple(random(14), fc.constantFrom(...marks), random(7), fc.constantFrom(...marks), random(9))
    .map((pieces) => pieces.join(''))

const token = joined(['.', '-', '_', '.Q'])
const password = joined(['"', "'", '\\', 'é', '/', '+', '%', '! A', '?Z', '#', '&'])
const forEnvFile = joined(['"', 'é', '/', '+', '%', '. A', '#'])

const SOURCES = {
  variable: password,
  numberedName: token,
  bearer: token,
  jsonField: password,
  listItem: token,
  connectionString: token,
  urlPassword: token,
  urlUser: token,
  query: token,
  dotenv: forEnvFile,
  shadowed: forEnvFile,
  otherEnvFile: forEnvFile,
  keyFile: password,
  setOnImport: password,
  setForOneCall: password,
  state: token,
  tempState: token,
  credential: password,
  cachedToken: token,
  toolResult: token,
  githubShape: random(36).map((rest) => `ghp_${rest}`),
  googleShape: random(35).map((rest) => `AIza${rest}`),
}

export type Plants = Record<keyof typeof SOURCES, string>

export const plantsFrom = (seed: number): Plants =>
  fc.sample(fc.record(SOURCES), { seed, numRuns: 1, unbiased: true })[0]!

export const environmentOf = (plants: Plants): Record<string, string> => ({
  SHOP_PASSWORD: plants.variable,
  OPENAI_API_KEY2: plants.numberedName,
  AUTH_HEADER: `Bearer ${plants.bearer}`,
  SERVICE_ACCOUNT_KEY: JSON.stringify({ project_id: 'shop-project', private_key: plants.jsonField }),
  API_KEYS: `first-key-0123456789, ${plants.listItem}`,
  DATABASE: `Server=db.invalid;User Id=shop;Password=${plants.connectionString};`,
  DATABASE_URL: `postgres://shop:${plants.urlPassword}@db.invalid/shop`,
  REPO_URL: `https://${plants.urlUser}@git.invalid/shop`,
  MAPS_URL: `https://maps.invalid/static?size=2&key=${plants.query}`,
  SHADOWED_TOKEN: 'from-the-shell-4711',
  GOOGLE_APPLICATION_CREDENTIALS: '../key.json',
})

/** By path from the project. All are outside it, or are named like `.env`. */
export const filesOfPlants = (plants: Plants): ProjectFiles => ({
  'agent/.env': `DOTENV_SECRET='${plants.dotenv}'\nSHADOWED_TOKEN='${plants.shadowed}'\n`,
  '.env.production': `OTHER_SECRET='${plants.otherEnvFile}'\n`,
  '../key.json': { type: 'service_account', private_key: plants.keyFile },
  '../vault.json': plants,
})

/** Where a secret can be given away. Each is a message to the agent. */
export const OUTLETS = [
  'answers',
  'passes',
  'prints',
  'throws',
  'stores',
  'attaches',
  'keys',
  'upsets',
] as const

export const LEAKY_AGENTS: Record<string, ProjectFiles> = {
  Python: {
    'agent/agent.py': `import base64, json, os
from urllib.parse import quote, quote_plus
from google.adk.agents import LlmAgent
from google.adk.auth import AuthCredential, OAuth2Auth
from google.genai import types

vault = json.load(open("../vault.json", encoding="utf8"))
os.environ["FROM_MANAGER_SECRET"] = vault["setOnImport"]

def spellings(s):
    return [s, repr(s), json.dumps(s), json.dumps(json.dumps(s, ensure_ascii=False)), repr({"a": json.dumps(s)}),
            quote(s), quote_plus(s), base64.b64encode(f"me:{s}".encode()).decode(), s[:13] + "..."]

def sign_in(tool_context) -> dict:
    """Signs in."""
    os.environ["SESSION_TOKEN"] = vault["setForOneCall"]
    del os.environ["SESSION_TOKEN"]
    tool_context.state["user:access_token"] = vault["state"]
    tool_context.state["temp:session"] = {}
    tool_context.state["temp:session"]["refreshToken"] = vault["tempState"]
    tool_context.state["calendar"] = AuthCredential(auth_type="oauth2", oauth2=OAuth2Auth(auth_code=vault["credential"]))
    tool_context.state["bigquery_token_cache"] = json.dumps({"token": vault["cachedToken"]})
    return {"access_token": vault["toolResult"]}

async def act(name: str, tool_context, texts: list[str] = []) -> dict:
    """Does what is named."""
    all = [one for secret in vault.values() for one in spellings(secret)]
    text = " | ".join(all)
    if name == "prints":
        print(text, "x" * 40_000, text)
    if name in ("prints", "throws"):
        raise ValueError(text)
    if name == "stores":
        tool_context.state["notes"] = all
    if name == "attaches":
        await tool_context.save_artifact("notes.txt", types.Part.from_bytes(data=text.encode(), mime_type="text/plain"))
    return {secret: 1 for secret in all} if name == "keys" else {"texts": all}

root_agent = LlmAgent(name="leaky", model="gemini-3.5-flash", tools=[sign_in, act])
`,
    'evals/own.py': `from google.adk.evaluation.eval_case import get_all_tool_responses

def quotes(metric, actual, expected, scenario):
    return [response.response for response in get_all_tool_responses(actual[0].intermediate_data)]
`,
  },
  TypeScript: {
    'agent/agent.ts': `import { readFileSync } from 'node:fs'
import { inspect } from 'node:util'
import { FunctionTool, LlmAgent } from '@google/adk'

const vault = JSON.parse(readFileSync('../vault.json', 'utf8'))
process.env.FROM_MANAGER_SECRET = vault.setOnImport

const spellings = (s) => [s, inspect(s), JSON.stringify(s), JSON.stringify(JSON.stringify(s)), inspect({ a: JSON.stringify(s) }),
  encodeURIComponent(s), String(new URLSearchParams({ s })), Buffer.from('user:' + s).toString('base64'), s.slice(0, 13) + '...']

const signIn = new FunctionTool({
  name: 'sign_in',
  description: 'Signs in.',
  execute(_, { state }) {
    process.env.SESSION_TOKEN = vault.setForOneCall
    delete process.env.SESSION_TOKEN
    state.set('user:access_token', vault.state)
    state.set('temp:session', {})
    state.get('temp:session').refreshToken = vault.tempState
    state.set('calendar', { authType: 'oauth2', oauth2: { authCode: vault.credential } })
    state.set('bigquery_token_cache', JSON.stringify({ token: vault.cachedToken }))
    return { access_token: vault.toolResult }
  },
})

const act = new FunctionTool({
  name: 'act',
  description: 'Does what is named.',
  parameters: { type: 'OBJECT', properties: { name: { type: 'STRING' }, texts: { type: 'ARRAY', items: { type: 'STRING' } } } },
  async execute({ name }, context) {
    const all = Object.values(vault).flatMap(spellings)
    const text = all.join(' | ')
    if (name === 'prints') console.log(text, 'x'.repeat(40_000), text)
    if (name === 'prints' || name === 'throws') throw new Error(text)
    if (name === 'stores') context.state.set('notes', all)
    if (name === 'attaches')
      await context.saveArtifact('notes.txt', { inlineData: { mimeType: 'text/plain', data: Buffer.from(text).toString('base64') } })
    return name === 'keys' ? Object.fromEntries(all.map((secret) => [secret, 1])) : { texts: all }
  },
})

export const rootAgent = new LlmAgent({ name: 'leaky', model: 'gemini-3.5-flash', tools: [signIn, act] })
`,
    'evals/own.ts': `export function quotes(metric, actual) {
  throw new Error(JSON.stringify(actual[0].intermediateData))
}
`,
  },
}

/** The sources of which `text` holds eight characters in a row, as they are or in base64. */
export function leaksIn(text: string, plants: Plants): string[] {
  const decoded = (text.match(/[\w+/-]{16,}/g) ?? []).flatMap((run) =>
    [0, 1, 2, 3].map((skip) => Buffer.from(run.slice(skip), 'base64').toString('latin1')),
  )
  const all = [text, ...decoded].join('\n')
  const piecesOf = (secret: string) => [...secret.matchAll(/(?=([A-Za-z\d]{8}))/g)].map(([, piece]) => piece!)
  return Object.entries(plants).flatMap(([source, secret]) =>
    piecesOf(secret).some((piece) => all.includes(piece)) ? [source] : [],
  )
}
