import { NO_KEY } from '../protocol.ts'
import type { AdkModule } from './adk-module.ts'

/**
 * ADK reads GOOGLE_API_KEY, which workflows pass and judges use, only from 2.0 on. A model that is about to find
 * no key gets that one, under a name that every version reads.
 */
export function offerGoogleKey({ version }: AdkModule): void {
  const { GOOGLE_API_KEY, GEMINI_API_KEY } = process.env
  if (parseInt(version) < 2 && GOOGLE_API_KEY && (!GEMINI_API_KEY || GEMINI_API_KEY === NO_KEY))
    process.env.GEMINI_API_KEY = GOOGLE_API_KEY
}
