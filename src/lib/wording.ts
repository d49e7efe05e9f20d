export const clip = (text: string, length: number): string =>
  text.length <= length ? text : `${text.slice(0, length - 1).replace(/\p{Cs}$/u, '')}…`

/** Keeps the end, where a traceback or a log says what went wrong. */
export const clipStart = (text: string, length: number): string =>
  text.length <= length ? text : `…${text.slice(1 - length).replace(/^\p{Cs}/u, '')}`

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1)

export const count = (number: number, noun: string): string =>
  `${number.toLocaleString('en-US')} ${noun}${number === 1 ? '' : 's'}`

export const listSome = (items: string[], most: number): string =>
  items.slice(0, most).join(', ') + (items.length > most ? ` and ${items.length - most} more` : '')

export const asSentence = (text: string): string => (/[.?!]$/.test(text) ? text : `${text}.`)
