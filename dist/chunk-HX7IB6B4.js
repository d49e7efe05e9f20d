// src/lib/casing.ts
var camelCase = (key) => key.replace(/(?<=[a-z\d])_([a-z\d])/g, (_, letter) => letter.toUpperCase());
var snakeCase = (key) => key.replace(/(?<=[a-z\d])[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
var kebabCase = (name) => snakeCase(name).replaceAll("_", "-");

export {
  camelCase,
  snakeCase,
  kebabCase
};
