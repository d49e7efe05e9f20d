// What a call costs: by the config's own price for the model, or else by its list price.
import { type Spending, withoutNoise } from '../../core/spending.ts'
import type { ModelUse, Prices, Usage } from '../../core/usage.ts'
import { nearMiss } from '../../lib/spelling.ts'
import { listPriceOf } from './list-prices.ts'

const MILLION = 1e6

const ownPrice = (model: string, prices: Prices = {}): Prices[string] | undefined =>
  Object.hasOwn(prices, model) ? prices[model] : undefined

export const hasPrice = async (model: string, prices: Prices | undefined): Promise<boolean> =>
  Boolean(ownPrice(model, prices) ?? (await listPriceOf(model)))

const digitsOf = (name: string): string => name.replaceAll(/\D/g, '')

/** A name in `prices` that looks like a slip for this model's. One with other digits is another release. */
export async function misspeltPriceOf(model: string, prices: Prices = {}): Promise<string | undefined> {
  if (ownPrice(model, prices)) return undefined
  const slip = nearMiss(
    model,
    Object.keys(prices).filter((name) => digitsOf(name) === digitsOf(model)),
  )
  // Without a list price to fall back on, the report says that the price is missing.
  return slip && (await listPriceOf(model)) && !(await listPriceOf(slip)) ? slip : undefined
}

export const howToPrice = (model: string): string =>
  `Give its price in dollars for a million tokens under "gate": "prices": {"${model}": {"input": 0.5, "output": 2}}. A local model's may be 0.`

function atOwnPrice(price: Prices[string], usage: Usage | undefined): number | undefined {
  if (Object.values(price).every((rate) => rate === 0)) return 0
  if (!usage) return undefined
  const { input, output, cacheRead = 0, cacheWrite = 0 } = usage
  const fresh = input - cacheRead - cacheWrite
  if (fresh < 0) return undefined
  const cached = cacheRead * price.cacheRead + cacheWrite * price.cacheWrite
  return (fresh * price.input + cached + output * price.output) / MILLION
}

/** Another model than the one that was called may answer, as a fallback does. A local one may claim any name. */
async function answererOf({ model, version }: ModelUse): Promise<string> {
  if (!version || model.includes(version)) return model
  const [called, answered] = await Promise.all([listPriceOf(model), listPriceOf(version)])
  return called && answered && called.id !== answered.id ? version : model
}

/** Each call is priced by itself, since a long prompt may cost more for each token. */
export async function priced(use: ModelUse, prices: Prices | undefined): Promise<Omit<Spending, 'role'>> {
  const { usage } = use
  const model = ownPrice(use.model, prices) ? use.model : await answererOf(use)
  const own = ownPrice(model, prices)
  const dollars = own ? atOwnPrice(own, usage) : usage && (await listPriceOf(model))?.of(usage)
  return {
    model,
    calls: model || usage ? 1 : 0,
    tokens: usage && usage.input + usage.output,
    dollars: dollars && withoutNoise(dollars),
  }
}
