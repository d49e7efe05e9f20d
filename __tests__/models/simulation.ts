import { afterEach, beforeEach, jest } from '@jest/globals'
import { FaultError } from '../../src/core/fault.ts'
import { ModelError } from '../../src/core/model.ts'
import { createLimiter } from '../../src/models/limiter.ts'

// The clock is simulated and the jitter seeded, so the real limits are tested, and every duration is exact.
beforeEach(() => {
  jest.useFakeTimers()
  let seed = 1
  jest
    .spyOn(Math, 'random')
    .mockImplementation(() => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647)
})
afterEach(() => void jest.useRealTimers().restoreAllMocks())

export const sleep = (ms) => new Promise((done) => setTimeout(done, ms))
export const call = (extra = {}) => ({
  model: 'm',
  cause: 'judge',
  signal: new AbortController().signal,
  ...extra,
})
export const refusal = (status, message = 'No.', extra = {}) =>
  new ModelError({
    status,
    message: `HTTP ${status}`,
    body: JSON.stringify({ error: { message } }),
    ...extra,
  })
export const gemini429 = (message, ...details) =>
  new ModelError({ status: 429, message: JSON.stringify({ error: { code: 429, message, details } }) })
export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index))
export const failing = (error) => jest.fn(async () => Promise.reject(error))

/** Runs the clock until every call has ended. A fault stands in for the value of a call that was given up. */
export async function finish(calls) {
  const start = performance.now()
  let ms = 0
  const ended = Promise.all(
    calls.map((promise) =>
      promise
        .catch((error) => (error instanceof FaultError ? error.fault : error))
        .finally(() => (ms = performance.now() - start)),
    ),
  )
  await jest.runAllTimersAsync()
  return { results: await ended, ms }
}

/** A model that takes 500 ms over a call, unless `refuse` returns an error. */
export function api(refuse = () => undefined) {
  const model = { inFlight: 0, peak: 0, refused: 0 }
  model.attempt = async () => {
    const error = refuse(model)
    if (error) {
      model.refused++
      await sleep(5)
      throw error
    }
    model.peak = Math.max(model.peak, ++model.inFlight)
    await sleep(500)
    model.inFlight--
    return 'ok'
  }
  return model
}

export function perMinute(quota, stated = true) {
  const used = new Map()
  return api(() => {
    const minute = Math.floor(performance.now() / 60_000)
    used.set(minute, (used.get(minute) ?? 0) + 1)
    if (used.get(minute) <= quota) return undefined
    const retryDelay = `${Math.floor(60 - ((performance.now() / 1000) % 60))}s`
    return stated ? gemini429('Slow down.', { retryDelay }) : refusal(429)
  })
}

export const runAll = (count, model, limiter = createLimiter()) =>
  finish(times(count, () => limiter.run(call(), model.attempt)))
