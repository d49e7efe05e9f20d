export const camelCase = (key: string): string =>
  key.replace(/(?<=[a-z\d])_([a-z\d])/g, (_, letter: string) => letter.toUpperCase())

export const snakeCase = (key: string): string =>
  key.replace(/(?<=[a-z\d])[A-Z]/g, (letter) => `_${letter.toLowerCase()}`)

export const kebabCase = (name: string): string => snakeCase(name).replaceAll('_', '-')
