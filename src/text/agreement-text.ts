import type { Agreement, ErrorRate, JudgeStanding } from '../core/calibration.ts'
import { withoutNoise } from '../core/spending.ts'
import { count } from '../lib/wording.ts'

export const percentOf = (share: number): string => `${withoutNoise(share * 100)}%`

/** Rounded outwards, so that an interval never seems to clear a floor that it does not. */
const intervalText = ({ low, high }: ErrorRate): string =>
  `${Math.floor(withoutNoise(low * 100))}–${Math.ceil(withoutNoise(high * 100))}%`

/** Such as "3 of 40 (1–21%)", or with a noun "3 of 40 bad answers (1–21%)". */
export function errorRateText(rate: ErrorRate, noun?: string): string {
  const { wrong, answers, conversations, unscored } = rate
  if (answers === 0) return 'no labels'
  const asides = [
    intervalText(rate),
    conversations < answers && count(conversations, 'conversation'),
    unscored > 0 && `${unscored} unscored`,
  ]
  return `${wrong} of ${noun ? count(answers, noun) : answers} (${asides.filter(Boolean).join(', ')})`
}

export const agreementText = ({ bad, good }: Agreement): string =>
  [
    bad.answers > 0 ? `passed ${errorRateText(bad, 'bad answer')}` : 'met no bad answer',
    good.answers > 0 ? `failed ${errorRateText(good, 'good answer')}` : 'met no good answer',
  ].join(' and ')

export const standingText = (standing: JudgeStanding): string =>
  standing.startsWith('too') ? `${standing} to tell` : standing
