import { expect, test } from '@jest/globals'
import { variantsOf } from '../../../src/commands/compare/variants/choices.ts'

const model = (value: string) => ({ kind: 'model' as const, value })

test.each([
  [[model('new')], ['home', 'new']],
  [[{ kind: 'ref' as const, value: 'main' }], ['home at main', 'home']],
  [
    [model('new'), model('old'), model('new')],
    ['new', 'old', 'new (2)'],
  ],
])('%j are the variants %j', (choices, names) => {
  expect(variantsOf('home', choices).map(({ name }) => name)).toEqual(names)
})

test('a model may be given for all agents and for single ones', () => {
  expect(
    variantsOf('home', [model('ollama_chat/qwen3:8b, heating = claude-opus@20260101')])[1]?.swaps,
  ).toEqual([{ model: 'ollama_chat/qwen3:8b' }, { agent: 'heating', model: 'claude-opus@20260101' }])
})

test.each([
  ['a,b', 'name each as a variant of its own'],
  ['heating=', 'Write its name'],
  ['a b', 'Write its name'],
  [' ', 'is empty'],
])('the model "%s" is refused', (value, remedy) => {
  expect(() => variantsOf('home', [model(value)])).toThrow(remedy)
})
