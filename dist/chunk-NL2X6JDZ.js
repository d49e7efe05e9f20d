import {
  kebabCase
} from "./chunk-NUTUI7WN.js";

// src/options/option.ts
function parseOptions(specs, given, mistakes, spell = kebabCase) {
  const values = Object.entries(specs).flatMap(([name, { schema }]) => {
    const value = given(name);
    if (value === void 0 || value === "") return [];
    const { data, error } = schema.safeParse(value);
    const message = `The option "${spell(name)}" must be ${error?.issues[0]?.message}, not ${JSON.stringify(value)}.`;
    if (error) mistakes.push({ severity: "error", message });
    return [[name, data]];
  });
  return Object.fromEntries(values);
}

export {
  parseOptions
};
