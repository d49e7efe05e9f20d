import type * as Adk from '@google/adk'
import type { PromptRevision } from '../../core/revision.ts'
import { snakeCase } from '../../lib/casing.ts'

/** Changes ADK's own request and not a copy, since that is where ADK looks for the tools that the model calls. */
export function revise(request: Adk.LlmRequest, { instruction, withoutTool }: PromptRevision): void {
  if (instruction !== undefined)
    request.config = { ...request.config, systemInstruction: instruction || undefined }
  if (withoutTool === undefined) return
  const tools = (request.config?.tools ?? [])
    .map((tool) => without(withoutTool, tool))
    .filter((tool) => Object.keys(tool).length > 0)
  request.config = { ...request.config, tools: tools.length > 0 ? tools : undefined }
  Reflect.deleteProperty(request.toolsDict, withoutTool)
}

function without(name: string, tool: object): object {
  const { functionDeclarations = [], ...builtIn } = tool as { functionDeclarations?: { name?: string }[] }
  const kept = functionDeclarations.filter((declaration) => declaration.name !== name)
  return {
    ...Object.fromEntries(Object.entries(builtIn).filter(([field]) => snakeCase(field) !== name)),
    ...(kept.length > 0 && { functionDeclarations: kept }),
  }
}
