import { expect, test } from '@jest/globals'
import { parseJson } from '../../src/lib/json.ts'
import { wholeResults } from '../../src/results/schema.ts'
import { call, turn } from '../support/cases.ts'
import { reportFiles } from '../support/reports.ts'
import { caseResult, failed, ofOneTurn, results, runResult } from '../support/results.ts'
import { couldNotStart, HOSTILE, mixed, saying } from './examples.ts'

const ALWAYS = ['junit.xml', 'report.html', 'results.csv', 'results.json', 'summary.md']

const contentOf = async (name: string, of = mixed()) => (await reportFiles(of))[name]!

test('the output folder has every report, also when the run could not start', async () => {
  const names = async (of = mixed()) => Object.keys(await reportFiles(of)).sort()
  expect(await names()).toEqual(['home.evalset_result.json', ...ALWAYS])
  expect(await names(couldNotStart())).toEqual(ALWAYS)
})

test('results.json reads back as the results', async () => {
  expect(parseJson(await contentOf('results.json'))).toEqual(wholeResults(mixed()))
})

test('a long integer stays exact wherever its call is shown', async () => {
  const booking = turn({ calls: [call('book', { id: 9007199254740993n })] })
  const files = await reportFiles(
    results([caseResult('a', [runResult({ a: ofOneTurn(failed()) }, [booking])])]),
  )
  const without = Object.keys(files).filter((name) => !files[name]!.includes('9007199254740993'))
  expect(without).toEqual(['results.csv'])
})

test('no text can end the element that holds the data of report.html', async () => {
  const page = await contentOf('report.html', saying(HOSTILE))
  expect(page.match(/<\/script|<img|<!--/g)).toEqual(['</script', '</script'])
})
