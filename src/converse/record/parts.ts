import { getText, type Part } from '../../core/content.ts'
import type { AgentEvent } from '../../workers/protocol.ts'

export const partsOf = (event: AgentEvent): Part[] => event.content?.parts ?? []

export const hasText = (parts: Part[]): boolean => getText({ parts }).trim() !== ''
