import { expect, test } from '@jest/globals'
import { serve as serveAnything } from '../converse/agents/remote/servers.ts'
import { behindTls, startProxy } from '../support/company-network.ts'
import { createProject } from '../support/project.ts'
import { chat, claude, clientFor, gemini, judge, serve, YES } from './servers.ts'

test.each([
  ['gemini-x', 'GOOGLE_GEMINI_BASE_URL', gemini([{ text: YES }])],
  ['openai/m', 'OPENAI_BASE_URL', chat({ content: YES })],
  ['claude-x', 'ANTHROPIC_BASE_URL', claude([{ type: 'text', text: YES }])],
])(
  "%s is reached through HTTPS_PROXY, on the word of SSL_CERT_FILE's authority",
  async (model, variable, answer) => {
    const [proxy, server] = [await startProxy(), await behindTls((await serve(answer)).url)]
    const env = {
      [variable]: server.url,
      GOOGLE_API_KEY: 'key',
      ANTHROPIC_API_KEY: 'key',
      HTTPS_PROXY: proxy.url,
    }
    expect(await judge(clientFor({ ...env, SSL_CERT_FILE: server.certificateFile }), { model })).toBe('yes')
    expect(proxy.asked).toEqual([`CONNECT ${new URL(server.url).host}`])
    expect(await judge(clientFor(env), { model })).toMatchObject({
      remedy: expect.stringContaining('SSL_CERT_FILE'),
    })
  },
)

test.each([
  [(url) => ({ HTTP_PROXY: url }), 1],
  [(url) => ({ http_proxy: new URL(url).host, HTTP_PROXY: '' }), 1],
  [(url) => ({ HTTP_PROXY: url, NO_PROXY: 'other.test, 127.0.0.1' }), 0],
  [(url) => ({ HTTP_PROXY: url, no_proxy: '*' }), 0],
  [(url) => ({ HTTP_PROXY: url, NO_PROXY: '127.0.0.0/8' }), 0],
  [(url) => ({ HTTP_PROXY: url, NO_PROXY: '10.0.0.0/8' }), 1],
  [(url) => ({ HTTPS_PROXY: url }), 0],
  [() => ({ HTTPS_PROXY: 'ftp://other', SSL_CERT_FILE: 'absent.pem' }), 0],
])('with %s, %i plain requests go through the proxy', async (variablesFor, proxied) => {
  const [proxy, server] = [await startProxy(), await serve(chat({ content: YES }))]
  expect(
    await judge(clientFor({ OPENAI_BASE_URL: server.url, ...variablesFor(proxy.url) }, 'openai/m')),
  ).toBe('yes')
  expect(proxy.asked).toEqual(Array(proxied).fill(`${server.url}/chat/completions`))
})

test.each([
  [{ HTTPS_PROXY: 'ftp://127.0.0.1:1' }, 'HTTPS_PROXY is not the URL of a proxy'],
  [{ SSL_CERT_FILE: 'absent.pem' }, 'SSL_CERT_FILE names a certificate file that cannot be read'],
])('%j is named, and nothing goes around it', async (variables, message) => {
  const server = await serve(chat({ content: YES }))
  const { url } = await behindTls(server.url)
  const fault = await judge(clientFor({ OPENAI_BASE_URL: url, ...variables }, 'openai/m'))
  expect([fault.message, server.requests]).toEqual([expect.stringContaining(message), []])
  expect(fault.remedy).toContain('HTTPS_PROXY')
})

// Through the bundle, whose copy of Google's library loads its own support for proxies on demand.
test('signing in to Vertex goes the same way', async () => {
  const model = await serve(gemini([{ text: '{"reasoning": "Same.", "verdict": "valid"}' }]))
  const issuer = await serveAnything(() => ({ access_token: 'granted', expires_in: 3600 }))
  const [proxy, tokens] = [await startProxy(), await behindTls(issuer.url)]
  const project = createProject(
    {
      'subject.txt': 'subject',
      'bot.mjs': "export const chat = () => 'Hello'",
      'a.evalset.json': [{ query: 'Hi', reference: 'Hello', expected_tool_use: [] }],
      'test_config.json': { criteria: { final_response_match_v2: 1 } },
    },
    { nodeModules: false },
  )
  project.write({
    'login.json': {
      type: 'external_account',
      audience: 'pool',
      subject_token_type: 'urn:ietf:params:oauth:token-type:jwt',
      token_url: `${tokens.url}/token`,
      credential_source: { file: project.path('subject.txt') },
    },
  })
  const env = {
    GOOGLE_VERTEX_BASE_URL: model.url,
    GOOGLE_CLOUD_PROJECT: 'p',
    GOOGLE_APPLICATION_CREDENTIALS: project.path('login.json'),
    HTTPS_PROXY: proxy.url,
    SSL_CERT_FILE: tokens.certificateFile,
  }
  const run = await project.run(
    ['eval', 'bot.mjs:chat', 'a.evalset.json', '--judge-model', 'vertex_ai/gemini-x'],
    { env },
  )
  expect(run.exit).toBe(0)
  expect(model.requests[0].headers.authorization).toBe('Bearer granted')
  expect(proxy.asked).toEqual([`CONNECT ${new URL(tokens.url).host}`])
})
