import type * as Adk from '@google/adk'

/** What came with a release after the oldest that is supported. Without it, an agent has no such part either. */
type Later =
  | 'setLogger'
  | 'isBaseToolset'
  | 'PreloadMemoryTool'
  | 'isApp'
  | 'ExampleTool'
  | 'Workflow'
  | 'isWorkflow'
  | 'FunctionNode'

export type AdkModule = Omit<typeof Adk, Later> & Partial<Pick<typeof Adk, Later>>
