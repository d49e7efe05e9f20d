// Porter's stemmer with the departures that NLTK makes by default, on which ADK's ROUGE scores rest.

const IRREGULAR = new Map([
  ...Object.entries({ skies: 'sky', dying: 'die', lying: 'lie', tying: 'tie' }),
  ...['inning', 'outing', 'canning'].flatMap((word) => [[word, word] as const, [`${word}s`, word] as const]),
  ...['news', 'howe', 'proceed', 'exceed', 'succeed'].map((word) => [word, word] as const),
])

/** The word as consonants and vowels: "toy" is "cvc". A y is a vowel after a consonant. */
function shapeOf(word: string): string {
  let kind = 'v'
  return word.replace(/./g, (letter) => {
    kind = 'aeiou'.includes(letter) || (letter === 'y' && kind === 'c') ? 'v' : 'c'
    return kind
  })
}

/** Porter's measure: roughly, the number of syllables that end in a consonant. */
const measure = (stem: string): number => shapeOf(stem).split('vc').length - 1

const endsShort = (stem: string): boolean =>
  shapeOf(stem) === 'vc' || (shapeOf(stem).endsWith('cvc') && !/[wxy]$/.test(stem))

type StemmingStep = (word: string) => string

/** Only the longest suffix that the word has is considered. */
function replaceSuffix(
  endings: Record<string, string>,
  allows: (stem: string, suffix: string) => boolean,
): StemmingStep {
  const suffixes = Object.keys(endings).sort((a, b) => b.length - a.length)
  return (word) => {
    const suffix = suffixes.find((candidate) => word.endsWith(candidate))
    if (!suffix) return word
    const stem = word.slice(0, -suffix.length)
    return allows(stem, suffix) ? stem + endings[suffix] : word
  }
}

const dropPlural: StemmingStep = (word) =>
  /^.ies$/.test(word) ? word.slice(0, -1) : word.replace(/(?<=ss|i)es$|(?<!s)s$/, '')

const dropTense: StemmingStep = (word) => {
  if (word.endsWith('ied')) return word.slice(0, word.length === 4 ? -1 : -2)
  if (word.endsWith('eed')) return measure(word.slice(0, -3)) > 0 ? word.slice(0, -1) : word
  const stem = word.replace(/(ed|ing)$/, '')
  if (stem === word || !shapeOf(stem).includes('v')) return word
  if (/(at|bl|iz)$/.test(stem)) return `${stem}e`
  if (/(.)\1$/.test(stem) && shapeOf(stem).endsWith('c'))
    return /[lsz]$/.test(stem) ? stem : stem.slice(0, -1)
  return measure(stem) === 1 && endsShort(stem) ? `${stem}e` : stem
}

const turnFinalY = replaceSuffix({ y: 'i' }, (stem) => stem.length > 1 && shapeOf(stem).endsWith('c'))

const dropAdverb = replaceSuffix({ alli: 'al' }, (stem) => measure(stem) > 0)

const shortenDoubleSuffix = replaceSuffix(
  {
    ational: 'ate',
    ation: 'ate',
    ator: 'ate',
    tional: 'tion',
    enci: 'ence',
    anci: 'ance',
    izer: 'ize',
    ization: 'ize',
    bli: 'ble',
    biliti: 'ble',
    entli: 'ent',
    eli: 'e',
    logi: 'log',
    ousli: 'ous',
    ousness: 'ous',
    alism: 'al',
    aliti: 'al',
    iveness: 'ive',
    iviti: 'ive',
    fulness: 'ful',
    fulli: 'ful',
  },
  // The l counts with the stem, so that "geology" is treated like "archaeology".
  (stem, suffix) => measure(suffix === 'logi' ? `${stem}l` : stem) > 0,
)

const shortenSuffix = replaceSuffix(
  { icate: 'ic', iciti: 'ic', ical: 'ic', alize: 'al', ative: '', ful: '', ness: '' },
  (stem) => measure(stem) > 0,
)

const LAST_SUFFIXES = 'al ance ence er ic able ible ant ement ment ent ion ou ism ate iti ous ive ize'.split(
  ' ',
)

const dropSuffix = replaceSuffix(
  Object.fromEntries(LAST_SUFFIXES.map((suffix) => [suffix, ''])),
  (stem, suffix) => measure(stem) > 1 && (suffix !== 'ion' || /[st]$/.test(stem)),
)

const dropFinalE = replaceSuffix({ e: '' }, (stem) => measure(stem) > (endsShort(stem) ? 1 : 0))

const undoubleL = replaceSuffix({ ll: 'l' }, (stem) => measure(`${stem}l`) > 1)

const STEPS = [
  dropPlural,
  dropTense,
  turnFinalY,
  dropAdverb,
  shortenDoubleSuffix,
  shortenSuffix,
  dropSuffix,
  dropFinalE,
  undoubleL,
]

/** The stem of a lowercase ASCII word of four or more characters. */
export const stem = (word: string): string =>
  IRREGULAR.get(word) ?? STEPS.reduce((rest, step) => step(rest), word)
