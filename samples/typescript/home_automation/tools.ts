// The agent's five tools, over a home that lives in memory. The gate gives each case a fresh one.
import { FunctionTool } from '@google/adk'
import * as z from 'zod'

export type ToolResult =
  | { error: string }
  | { devices: string[] }
  | { name: string; location: string; on: boolean }
  | { location: string; temperature: number }

const devices = new Map([
  ['lamp', { location: 'Living Room', on: true }],
  ['fan', { location: 'Bedroom', on: false }],
  ['kettle', { location: 'Kitchen', on: false }],
])
const temperatures = new Map([
  ['Living Room', 22],
  ['Bedroom', 19],
  ['Kitchen', 23],
])

const unknown = (name: string, known: Map<string, unknown>): ToolResult => ({
  error: `There is no ${name}. Choose from: ${[...known.keys()].join(', ')}.`,
})

function getDevice(name: string): ToolResult {
  const device = devices.get(name)
  return device ? { name, ...device } : unknown(name, devices)
}

function getTemperature(location: string): ToolResult {
  const temperature = temperatures.get(location)
  return temperature === undefined ? unknown(location, temperatures) : { location, temperature }
}

export const tools = [
  new FunctionTool({
    name: 'list_devices',
    description: 'Lists the names of all devices.',
    execute: () => ({ devices: [...devices.keys()] }),
  }),
  new FunctionTool({
    name: 'get_device',
    description: 'Tells where a device is and whether it is on.',
    parameters: z.object({ name: z.string() }),
    execute: ({ name }) => getDevice(name),
  }),
  new FunctionTool({
    name: 'switch_device',
    description: 'Turns a device on or off.',
    parameters: z.object({ name: z.string(), on: z.boolean() }),
    execute({ name, on }) {
      const device = devices.get(name)
      if (device) device.on = on
      return getDevice(name)
    },
  }),
  new FunctionTool({
    name: 'get_temperature',
    description: 'Reads the temperature of a room, such as Living Room, in degrees Celsius.',
    parameters: z.object({ location: z.string() }),
    execute: ({ location }) => getTemperature(location),
  }),
  new FunctionTool({
    name: 'set_temperature',
    description: 'Sets the temperature of a room, such as Living Room, in degrees Celsius.',
    parameters: z.object({ location: z.string(), temperature: z.number() }),
    execute({ location, temperature }) {
      if (temperatures.has(location)) temperatures.set(location, temperature)
      return getTemperature(location)
    },
  }),
]
