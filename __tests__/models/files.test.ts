import { expect, test } from '@jest/globals'
import { chat, claude, clientFor, gemini, judge, serve, YES } from './servers.ts'

const PNG = { label: 'image/png 1', mimeType: 'image/png', data: 'AAAA' }
const SHEET = { label: 'application/zip 2', mimeType: 'application/zip', data: 'AAAA' }
const UNLOADED = { label: 'image/png 3', mimeType: 'image/png', uri: 'artifact:chart.png' }

test.each([
  ['gemini-x', gemini([{ text: YES }]), { inlineData: { mimeType: 'image/png', data: 'AAAA' } }],
  [
    'openai/gpt-x',
    chat({ content: YES }),
    { type: 'image_url', image_url: { url: 'data:image/png;base64,AAAA' } },
  ],
  [
    'anthropic/claude-x',
    claude([{ type: 'text', text: YES }]),
    { type: 'image', source: { type: 'base64', media_type: 'image/png', data: 'AAAA' } },
  ],
])(
  '%s is sent a picture behind its label, and is not asked without a file that it cannot take',
  async (model, reply, part) => {
    const { url, requests } = await serve(reply)
    const urls = { GOOGLE_GEMINI_BASE_URL: url, OPENAI_BASE_URL: url, ANTHROPIC_BASE_URL: url }
    const client = clientFor({ ...urls, GOOGLE_API_KEY: 'key', ANTHROPIC_API_KEY: 'key' })

    expect(await judge(client, { model, files: [PNG] })).toBe('yes')
    const { contents, messages } = requests[0].body
    expect((contents?.[0].parts ?? messages.at(-1).content).slice(1)).toMatchObject([
      { text: 'file: image/png 1' },
      part,
    ])

    for (const file of [SHEET, UNLOADED])
      expect(await judge(client, { model, files: [file] })).toMatchObject({ cause: 'missing evidence' })
    expect(requests).toHaveLength(1)
  },
)
