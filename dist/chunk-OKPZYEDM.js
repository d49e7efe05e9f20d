import {
  identifier,
  openObject
} from "./chunk-PZSEFPCE.js";
import {
  REQUEST_CONFIRMATION,
  REQUEST_CREDENTIAL,
  REQUEST_INPUT,
  STEERING_TOOLS,
  isObject
} from "./chunk-ZCES6RB2.js";

// src/core/inventory.ts
import * as z from "./vendor/zod.js";
var inventorySchema = openObject({
  agents: z.array(identifier).describe("The root comes first."),
  tools: z.array(identifier),
  silent: z.array(identifier).optional().describe(
    "Those that leave no event: agents that only direct others, and tools that the model's server runs."
  )
}).meta({ title: "Inventory", description: "What an agent is made of." });
var callableNames = ({ tools, agents }) => [
  .../* @__PURE__ */ new Set([
    ...tools,
    ...agents.slice(1),
    ...STEERING_TOOLS,
    REQUEST_CONFIRMATION,
    REQUEST_CREDENTIAL,
    REQUEST_INPUT
  ])
];
function parametersIn(declaration) {
  const schema = declaration?.parametersJsonSchema ?? declaration?.parameters;
  return isObject(schema) && isObject(schema.properties) ? Object.keys(schema.properties) : [];
}

export {
  inventorySchema,
  callableNames,
  parametersIn
};
