import { expect, test } from '@jest/globals'
import { expectValidRequests, REPOSITORY, startApi } from './loopback-api.ts'

const output = { title: 'Title', summary: 'Summary' }
const check = { name: 'check', head_sha: 'f'.repeat(40), output }
const note = { path: 'a', start_line: 1, end_line: 1, annotation_level: 'failure', message: 'Message' }
const annotated = (...annotations: object[]) => ({ ...check, output: { ...output, annotations } })

async function send(method: string, path: string, body?: object): Promise<void> {
  const api = await startApi()
  await fetch(`${api.url}/repos/${REPOSITORY}/${path}`, { method, body: JSON.stringify(body) })
  api.close()
}

test('a valid request passes', async () => {
  await send('POST', 'check-runs', annotated(note))
  await send('GET', 'issues/7/comments?per_page=100')
  expect(expectValidRequests).not.toThrow()
})

test.each<[string, string, object | undefined, string]>([
  ['GET', 'git/tree/main', undefined, 'no such operation'],
  ['PUT', 'issues/comments/1', { body: 'Text' }, 'no such operation'],
  ['GET', 'issues/seven/comments', undefined, 'path/issue_number must be integer'],
  ['GET', 'issues/7/comments?per_page=all', undefined, 'query/per_page must be integer'],
  ['GET', 'issues/7/comments?perPage=100', undefined, 'query must NOT have additional properties'],
  ['POST', 'issues/7/comments', undefined, 'the body is missing'],
  ['POST', 'issues/7/comments', { body: 7 }, 'body/body must be string'],
  ['POST', 'check-runs', { ...check, head_sha: undefined }, "must have required property 'head_sha'"],
  [
    'POST',
    'check-runs',
    annotated({ ...note, annotation_level: 'error' }),
    'annotation_level must be equal to',
  ],
  ['POST', 'check-runs', annotated({ ...note, titel: 'Title' }), 'must NOT have additional properties'],
  ['POST', 'check-runs', annotated(...Array(51).fill(note)), 'must NOT have more than 50 items'],
])('%#: an invalid %s of %s fails the test that led to it', async (method, path, body, flaw) => {
  await send(method, path, body)
  expect(expectValidRequests).toThrow(flaw)
})
