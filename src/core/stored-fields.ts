// What is stored in results.json is declared once, as schemas made of these, and its types are inferred from them.
import * as z from 'zod'
import { isObject, type JsonObject } from '../lib/json.ts'

/** Keys that a later release adds without a new format version are carried along, though the type has none. */
export const record = z.looseObject as unknown as typeof z.object

/** For one of ADK's types, which are interfaces for users' metrics: no key of it can be left out here. */
export const recordOf = <Type>(
  title: string,
  shape: { [Key in keyof Required<Type>]: z.ZodType<Type[Key]> },
): z.ZodType<Type> =>
  (z.looseObject(shape) as z.ZodType).meta({ title, isInterface: true }) as z.ZodType<Type>

/** Anything that people, agents or models wrote. Secrets in it are masked. */
export const freeText = z.string()

/** An id, a path or a name. It is never masked, since it would then mean something else. */
export const identifier = z.string().meta({ identifies: true })

export const wholeNumber = z.int().min(0)

/** A ceiling such as 1e18 is written without an exponent, and so read as a bigint. */
export const anyNumber = z.preprocess(
  (value) => (typeof value === 'bigint' ? Number(value) : value),
  z.number(),
)

/** A fact that is left out where it does not hold. */
export const flag = z.literal(true).optional()

export const jsonObject = z
  .custom<JsonObject>(isObject, 'Expected an object')
  .meta({ title: 'JsonObject', isInterface: true })

/** The type with no key optional, so that a function which builds one cannot forget a field. */
export type Complete<Type> = Type extends unknown[] | string | number
  ? Type
  : { [Key in keyof Required<Type>]: Type[Key] }
