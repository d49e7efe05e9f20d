// Lists of what would otherwise block. A case's entries are added to its config's.
import * as z from 'zod'
import type { Loosening } from '../../core/loosening.ts'
import { toolName } from '../../score/rules/literal-names.ts'
import { defineSetting } from './setting.ts'

const both = (shared: string[] = [], own: string[] = []): string[] | undefined =>
  shared.length + own.length > 0 ? [...new Set([...shared, ...own])] : undefined

const additions = (setting: string, before: string[] = [], after: string[] = []): Loosening[] =>
  after
    .filter((entry) => !before.includes(entry))
    .map((entry) => ({ kind: 'new tolerance', message: `${setting} now lists ${entry}.` }))

export const allowedToolErrorsSetting = defineSetting({
  schema: z.array(toolName),
  plan: ({ own, shared }) => ({ allowedToolErrors: both(shared, own) }),
  shapesConversation: true,
  loosenings: (before, after) =>
    additions('allowed_tool_errors', before.allowedToolErrors, after.allowedToolErrors),
})

export const ignoredContentSetting = defineSetting({
  schema: z.array(z.string().min(1)),
  plan: ({ own, shared }) => ({ ignoredContent: both(shared, own) }),
  shapesConversation: false,
  loosenings: (before, after) => additions('ignored_content', before.ignoredContent, after.ignoredContent),
})
