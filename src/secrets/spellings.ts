// The ways in which code writes a value out.

const inJson = (value: string): string => JSON.stringify(value).slice(1, -1)

const inAscii = (text: string): string =>
  text.replaceAll(/[^\0-\x7e]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)

/** Python and Node's console escape the single quote only if the text has a double one too. */
const inRepr = (value: string): string => inJson(value).replaceAll('\\"', '"')
const inSingleQuotes = (value: string): string => inRepr(value).replaceAll("'", "\\'")

const inUrl = (value: string): string => encodeURIComponent(value.toWellFormed())

/** Python's `quote` escapes five characters more than JavaScript does. */
const inPythonUrl = (value: string): string =>
  inUrl(value).replaceAll(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`)

/** The characters that depend on the value alone, when it stands `offset` bytes into a group of three. */
function inBase64(value: string, offset: number, alphabet: 'base64' | 'base64url'): string {
  const bytes = Buffer.concat([Buffer.alloc(offset), Buffer.from(value)])
  return bytes.toString(alphabet).slice(Math.ceil((offset * 4) / 3), Math.floor((bytes.length * 4) / 3))
}

/** Recordings store these names, so none may change. */
export const SPELLINGS: Record<string, (value: string) => string> = {
  '': (value) => value,
  JSON: inJson,
  'a URL': inUrl,
  'a path': (value) => inUrl(value).replaceAll('%2F', '/'),
  'ASCII JSON': (value) => inAscii(inJson(value)),
  'JSON twice': (value) => inJson(inJson(value)),
  'ASCII JSON twice': (value) => inJson(inAscii(inJson(value))),
  repr: inRepr,
  'single quotes': inSingleQuotes,
  'repr in JSON': (value) => inJson(inRepr(value)),
  'single quotes in JSON': (value) => inJson(inSingleQuotes(value)),
  'a Python URL': inPythonUrl,
  'a Python path': (value) => inPythonUrl(value).replaceAll('%2F', '/'),
  'a Python query': (value) => inPythonUrl(value).replaceAll('%20', '+'),
  'a query': (value) => new URLSearchParams([['', value]]).toString().slice(1),
  ...Object.fromEntries(
    (['base64', 'base64url'] as const).flatMap((alphabet) =>
      [0, 1, 2].map((offset) => [
        `${alphabet} ${offset}`,
        (value: string) => inBase64(value, offset, alphabet),
      ]),
    ),
  ),
}
