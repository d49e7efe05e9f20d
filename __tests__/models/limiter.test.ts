import { describe, expect, jest, test } from '@jest/globals'
import { ModelError } from '../../src/core/model.ts'
import { createLimiter } from '../../src/models/limiter.ts'
import {
  api,
  call,
  failing,
  finish,
  gemini429,
  perMinute,
  refusal,
  runAll,
  sleep,
  times,
} from './simulation.ts'

describe('throughput', () => {
  test('a healthy model is not held back on a typical pull request', async () => {
    expect((await runAll(480, api())).ms).toBe(500)
  })

  test('calls in flight are bounded however many are asked for', async () => {
    const model = api()
    await runAll(8000, model)
    expect(model.peak).toBe(1024)
  })

  test.each([1, 8, 50])('a model that takes %i calls at once is kept busy', async (width) => {
    const model = api(({ inFlight }) => inFlight >= width && refusal(429, 'Busy.', { retryAfter: '1' }))
    const { results, ms } = await runAll(width * 60, model)
    expect(new Set(results)).toEqual(new Set(['ok']))
    expect(ms).toBeLessThan(60 * 500 * 1.1)
  })

  test('the lane widens again once the model has room', async () => {
    const model = api(({ inFlight }) => performance.now() < 2000 && inFlight >= 2 && refusal(429))
    await runAll(500, model)
    expect(model.peak).toBeGreaterThan(60)
  })

  test.each([
    [15, true],
    [15, false],
    [100, true],
  ])('every call gets through a quota of %i a minute (wait stated: %s)', async (quota, stated) => {
    const model = perMinute(quota, stated)
    const { results, ms } = await runAll(480, model)
    expect(new Set(results)).toEqual(new Set(['ok']))
    expect(ms).toBeLessThan((Math.ceil(480 / quota) + (stated ? 0 : 1)) * 60_000)
    expect(model.refused / (ms / 60_000)).toBeLessThan(stated ? quota * 2.5 : 150)
  })

  test("one model's trouble does not hold up another", async () => {
    const limiter = createLimiter()
    const stuck = limiter.run(call(), failing(refusal(429, 'No.', { retryAfter: '60' }))).catch(() => {})
    await jest.advanceTimersByTimeAsync(1)
    expect((await finish([limiter.run(call({ model: 'other' }), api().attempt)])).ms).toBe(500)
    await stuck
  })
})

describe('retries', () => {
  const once = (error) => jest.fn().mockRejectedValueOnce(error).mockResolvedValue('ok')
  const pythonDict = "429 RESOURCE_EXHAUSTED. {'error': {'details': [{'retryDelay': '7s'}]}}"

  test.each([
    ['Retry-After in seconds', () => refusal(429, 'No.', { retryAfter: '7' })],
    ['Retry-After as a date', () => refusal(503, 'No.', { retryAfter: new Date(7000).toUTCString() })],
    ['RetryInfo', () => gemini429('No.', { retryDelay: '7s' })],
    ['RetryInfo as Python prints it', () => new ModelError({ status: 429, message: pythonDict })],
  ])('wait as long as %s says', async (_, error) => {
    jest.setSystemTime(0)
    expect(await finish([createLimiter().run(call(), once(error()))])).toEqual({ results: ['ok'], ms: 7000 })
  })

  test.each([200, 408, 429, 500, 501, 502, 503, 504, 520, 529])('follow HTTP %i', async (status) => {
    expect((await finish([createLimiter().run(call(), once(refusal(status)))])).results).toEqual(['ok'])
  })

  test.each([
    [refusal(400, 'Too long.'), 1, 'judge', 'm could not be called (HTTP 400): Too long.'],
    [
      refusal(400, 'API key expired.'),
      1,
      'credentials',
      'm refused the credentials (HTTP 400): API key expired.',
    ],
    [
      refusal(500, 'Missing credentials.'),
      1,
      'credentials',
      'm cannot be called without credentials (HTTP 500): Missing credentials.',
    ],
    [
      refusal(200, 'Incorrect API key.'),
      1,
      'credentials',
      'm refused the credentials (HTTP 200): Incorrect API key.',
    ],
    [
      refusal(403, '', { body: '<html><title>Blocked</title>' }),
      1,
      'judge',
      'm was not reached (HTTP 403): It answered with a web page. Blocked',
    ],
    [
      new ModelError({ message: 'Proxy response (407) !== 200', network: true }),
      1,
      'judge',
      'm was not reached: Proxy response (407) !== 200',
    ],
    [refusal(403), 1, 'credentials', 'm refused the credentials (HTTP 403): No.'],
    [refusal(404), 1, 'judge', 'm was not found (HTTP 404): No.'],
    [new ModelError({ message: 'Odd.' }), 1, 'judge', 'm could not be called: Odd.'],
    [new ModelError({ message: 'Reset.', network: true }), 5, 'judge', 'm is unavailable: Reset.'],
    [new ModelError({ message: 'Late.', timedOut: true }), 5, 'timeout', 'm did not answer in time: Late.'],
    [
      refusal(429, 'Your prepayment credits are depleted.'),
      1,
      'quota',
      'm has no quota left (HTTP 429): Your prepayment credits are depleted.',
    ],
    [
      refusal(200, '', { body: '{"error": {"code": 400, "message": "Long."}}' }),
      1,
      'judge',
      'm could not be called (HTTP 200): Long.',
    ],
    [
      new ModelError({ message: 'Bad certificate.', network: true }),
      1,
      'judge',
      'm could not be trusted: Bad certificate.',
    ],
    [refusal(429, 'No.', { retryAfter: '3600' }), 1, 'quota', 'm stayed over its rate limit (HTTP 429): No.'],
  ])('end in a fault that says why (%#)', async (error, attempts, cause, message) => {
    const attempt = failing(error)
    const { results } = await finish([createLimiter().run(call(), attempt)])
    expect(results).toMatchObject([{ cause, message }])
    expect(attempt).toHaveBeenCalledTimes(attempts)
  })

  // `adk eval` waits 275 s.
  test.each([
    [refusal(503), 300, 'judge'],
    [refusal(529), 300, 'judge'],
    [refusal(500, 'The model is overloaded.'), 300, 'judge'],
    [refusal(429), 300, 'quota'],
    [refusal(429, 'No.', { retryAfter: '1' }), 300, 'quota'],
    [refusal(500), 120, 'judge'],
  ])('outlast a failure without hammering the model, and then end (%#)', async (error, seconds, cause) => {
    const attempt = failing(error)
    const { results, ms } = await finish([createLimiter().run(call(), attempt)])
    expect(results).toMatchObject([{ cause }])
    expect(ms / 1000 - seconds).toBeGreaterThanOrEqual(0)
    expect(ms / 1000 - seconds).toBeLessThanOrEqual(60)
    expect(attempt.mock.calls.length).toBeLessThan(20)
  })

  test('are not begun afresh for each later call to a model that has served nothing since', async () => {
    const limiter = createLimiter()
    const start = performance.now()
    for (let index = 0; index < 20; index++) await finish([limiter.run(call(), failing(refusal(503)))])
    expect(performance.now() - start).toBeLessThanOrEqual(360_000)
    await runAll(1, api(), limiter)
    expect((await finish([limiter.run(call(), once(refusal(503)))])).results).toEqual(['ok'])
  })

  test.each([
    [
      { url: 'https://host/v1/projects/p/locations/us-east1/publishers/google/models/m' },
      /location us-east1.*GOOGLE_CLOUD_LOCATION/,
    ],
    [
      { message: 'Publisher Model `projects/p/locations/europe-west4/publishers/google/models/m`' },
      /location europe-west4/,
    ],
    [
      { url: 'https://host/v1/projects/p/locations/global/publishers/google/models/m' },
      /^Check the model's name/,
    ],
  ])('of a 404 name the location, if it is a region (%#)', async (told, remedy) => {
    const { results } = await finish([createLimiter().run(call(), failing(refusal(404, 'No.', told)))])
    expect(results[0].remedy).toMatch(remedy)
  })

  test('end for every call, with one message, when the model serves nothing for five minutes', async () => {
    const model = api(({ refused }) => gemini429(`Refusal ${refused}.`, { retryDelay: '30s' }))
    const { results, ms } = await runAll(200, model)
    expect(new Set(results.map(({ message }) => message)).size).toBe(1)
    expect(ms).toBeLessThan(370_000)
  })

  test('end for every call when the model hangs, however long the queue', async () => {
    const limiter = createLimiter()
    const late = new ModelError({ message: 'Late.', timedOut: true })
    const hang = () => sleep(240_000).then(() => Promise.reject(late))
    const { results, ms } = await finish(times(2000, () => limiter.run(call(), hang)))
    expect(new Set(results.map(({ cause }) => cause))).toEqual(new Set(['timeout']))
    expect(ms).toBeLessThanOrEqual(360_000 + 240_000)
  })

  test('are not cut short by time in which the model had nothing to do', async () => {
    const limiter = createLimiter()
    await runAll(1, api(), limiter)
    await jest.advanceTimersByTimeAsync(3_600_000)
    expect((await finish([limiter.run(call(), once(refusal(429)))])).results).toEqual(['ok'])
  })

  test('leave other errors as they are', async () => {
    const bug = new TypeError('bug')
    expect((await finish([createLimiter().run(call(), failing(bug))])).results[0]).toBe(bug)
  })

  test.each([
    [400, ''],
    [429, ''],
    [429, '60'],
    [500, ''],
  ])('of calls that always get %i (Retry-After %j) spoil no other call', async (status, retryAfter) => {
    const limiter = createLimiter()
    const bad = times(12, () =>
      limiter.run(call(), api(() => refusal(status, 'No.', { retryAfter })).attempt),
    )
    const good = times(40, (index) => sleep(index * 700).then(() => limiter.run(call(), api().attempt)))
    const { results } = await finish([...bad, ...good])
    expect(results.map((result) => result === 'ok')).toEqual([
      ...bad.map(() => false),
      ...good.map(() => true),
    ])
  })
})

describe('a model that refuses for good', () => {
  async function oneByOne(limiter, attempt, count) {
    const results = []
    while (results.length < count) results.push(...(await finish([limiter.run(call(), attempt)])).results)
    return results
  }

  test.each([401, 404])('with %i gets five calls, and all share one fault', async (status) => {
    const attempt = failing(refusal(status))
    const faults = await oneByOne(createLimiter(), attempt, 20)
    expect(attempt).toHaveBeenCalledTimes(5)
    expect(faults).toEqual(times(20, () => faults[0]))
  })

  test('is still called if it has ever succeeded', async () => {
    const limiter = createLimiter()
    const attempt = failing(refusal(403))
    await oneByOne(limiter, api().attempt, 1)
    await oneByOne(limiter, attempt, 20)
    expect(attempt).toHaveBeenCalledTimes(20)
  })

  test.each([
    gemini429('Spent.', { violations: [{ quotaId: 'GenerateRequestsPerDayPerProjectPerModel-FreeTier' }] }),
    refusal(429, '', { body: '{"error": {"message": "Spent.", "code": "insufficient_quota"}}' }),
  ])('lets calls in flight finish and dismisses the rest, once its quota is spent', async (error) => {
    const limiter = createLimiter()
    const late = api()
    const { results, ms } = await finish([
      limiter.run(call(), api().attempt),
      limiter.run(call(), failing(refusal(429, 'No.', { retryAfter: '60' }))),
      limiter.run(call(), api(() => error).attempt),
      sleep(10).then(() => limiter.run(call(), late.attempt)),
    ])
    const fault = { cause: 'quota', message: 'm has no quota left (HTTP 429): Spent.' }
    expect(results).toMatchObject(['ok', fault, fault, fault])
    expect([ms, late.peak]).toEqual([500, 0])
  })
})

describe('waiting', () => {
  test('is reported, for a retry and for a turn, and only then', async () => {
    const limiter = createLimiter()
    const waits = []
    const onWait = () => {
      const start = performance.now()
      return () => waits.push(performance.now() - start)
    }
    const model = api(({ refused }) => refused === 0 && refusal(429, 'No.', { retryAfter: '2' }))
    const run = () => limiter.run(call({ onWait }), model.attempt)
    await finish([run(), sleep(1005).then(run), sleep(9000).then(run)])
    expect(waits).toEqual([2000, 1500])
  })

  test('is told of once when it gets long, and not for a short one', async () => {
    const onStall = jest.fn()
    const limiter = createLimiter({ onStall })
    await runAll(
      3,
      api(({ refused }) => refused < 3 && refusal(503)),
      limiter,
    )
    expect(onStall).not.toHaveBeenCalled()
    await runAll(
      3,
      api(() => refusal(503, 'Busy.')),
      limiter,
    )
    expect(onStall.mock.calls).toEqual([['Waiting for m, for some minutes at most (HTTP 503): Busy.']])
  })

  test('ends at once on an abort, with its reason, and leaves no timer', async () => {
    const run = new AbortController()
    const waiting = createLimiter().run(call({ signal: run.signal }), failing(refusal(429)))
    await jest.advanceTimersByTimeAsync(1)
    run.abort(new Error('Cancelled.'))
    await expect(waiting).rejects.toBe(run.signal.reason)
    expect(jest.getTimerCount()).toBe(0)
  })
})
