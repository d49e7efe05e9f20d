// Finds keys by their well-known shapes, whatever they are called and wherever they came from.
import { rules } from '@secretlint/secretlint-rule-preset-recommend'
import type { SecretLintRuleContext, SecretLintSourceCode } from '@secretlint/types'
import { textInside } from '../core/media.ts'
import { isObject } from '../lib/json.ts'
import type { FoundSecret } from './find.ts'

/** One is no scanner, and the others report a whole URL, of which only the password is secret. */
const PASSED_OVER = /filter-comments|basicauth|database-connection-string/

/** secretlint has none of these, and they are what an agent on Google's services holds. */
const GOOGLE_SHAPES = {
  'google-api-key': /(?<![\w-])AIza[\w-]{35}(?![\w-])/g,
  'google-access-token': /\bya29\.[\w.-]{20,4096}[\w-]/g,
  'google-refresh-token': /(?<![\w/])1\/\/0[\w-]{30,512}/g,
  'google-client-secret': /\bGOCSPX-[\w-]{28}/g,
  // Not the example that every text about JWTs quotes, whose subject is 1234567890.
  jwt: /(?<![\w-])eyJ[\w-]{8,4096}\.(?!eyJzdWIiOiIxMjM0NTY3ODkw)eyJ[\w-]{8,4096}\.[\w-]{8,4096}/g,
}

const SHORTEST_SHAPE = /\S{20}/

/** Enough random bytes hold any shape by chance. */
const BLOB = /(?<![\w+/=.-])[\w+/=-]{2000}[\w+/=-]*/g

function textsIn(value: unknown, texts: Set<string>): Set<string> {
  if (typeof value === 'string' && SHORTEST_SHAPE.test(value)) texts.add(value)
  if (typeof value !== 'object' || value === null) return texts
  for (const [key, field] of Object.entries(value)) {
    if (key === 'inlineData' && isObject(field)) textsIn(textInside({ inlineData: field }), texts)
    else if (key !== 'thoughtSignature') textsIn(field, textsIn(key, texts))
  }
  return texts
}

/** secretlint's own runner is asynchronous, and masking is not. Its rules ask little of a runner. */
function scan(content: string): FoundSecret[] {
  const found: FoundSecret[] = []
  for (const rule of rules.filter(({ meta }) => !PASSED_OVER.test(meta.id))) {
    const name = rule.meta.id.replace(/^.*rule-/, '')
    const context = {
      createTranslator: () => (_id: string, facts: object) => facts,
      // A report's facts hold the key itself. Its range is not always right.
      report({ message }: { message: Record<string, string> }) {
        const [value] = Object.values(message).sort((a, b) => b.length - a.length)
        if (value) found.push({ name, value })
      },
    }
    void rule
      .create(context as unknown as SecretLintRuleContext, {})
      .file?.({ content } as SecretLintSourceCode)
  }
  return found
}

export function shapedSecretsIn(value: unknown): FoundSecret[] {
  const content = [...textsIn(value, new Set())].join('\n').replaceAll(BLOB, '')
  if (!content) return []
  const ofGoogle = Object.entries(GOOGLE_SHAPES).flatMap(([name, shape]) =>
    (content.match(shape) ?? []).map((key) => ({ name, value: key })),
  )
  return [...scan(content), ...ofGoogle]
}
