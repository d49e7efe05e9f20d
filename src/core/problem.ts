import * as z from 'zod'
import { freeTextUpTo, identifier, openObject, wholeNumber } from '../lib/schema-fields.ts'

export const placeSchema = openObject({
  file: identifier.describe('From the working directory, with forward slashes.'),
  line: wholeNumber.optional(),
  column: wholeNumber.optional(),
}).meta({ title: 'Place', description: "A spot in one of the user's files." })

export const problemSchema = openObject({
  severity: z.enum(['error', 'warning', 'notice']),
  message: freeTextUpTo(5000).describe('It ends with what to do.'),
  place: placeSchema.optional(),
  detail: freeTextUpTo(50_000).optional().describe('Long supporting text, such as a traceback.'),
}).meta({ title: 'Problem', description: 'Something wrong with, or worth knowing about, the input.' })

export type Place = z.infer<typeof placeSchema>
export type Problem = z.infer<typeof problemSchema>

export const formatPlace = ({ file, line }: Place): string => (line ? `${file}:${line}` : file)

export const isError = ({ severity }: Problem): boolean => severity === 'error'

/** The run cannot start: a bad file, option or import. */
export class InputError extends Error {
  override readonly name = 'InputError'
  readonly problems: Problem[]

  constructor(problems: Problem[]) {
    super(
      problems
        .map(({ place, message }) => (place ? `${formatPlace(place)}: ${message}` : message))
        .join('\n'),
    )
    this.problems = problems
  }

  static of(message: string, place?: Place, detail?: string): InputError {
    return new InputError([{ severity: 'error', message, place, detail }])
  }
}

/** Runs a step whose failure should not hide what else is wrong. */
export function collectProblems<T>(problems: Problem[], step: () => T): T | undefined {
  try {
    return step()
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    problems.push(...error.problems)
    return undefined
  }
}

/** Ends a command once a stage has told all that is wrong, and not at the first error. */
export function stopOnErrors(problems: Problem[]): void {
  if (problems.some(isError)) throw new InputError(problems.filter(isError))
}

/** Each problem once, errors first, and those of a file in the order of its lines. */
export function tidyProblems(problems: Problem[]): Problem[] {
  const distinct = new Map(
    problems.map((problem) => [JSON.stringify([problem.place, problem.message]), problem]),
  )
  return [...distinct.values()].sort(
    (a, b) =>
      Number(isError(b)) - Number(isError(a)) ||
      (a.place?.file ?? '').localeCompare(b.place?.file ?? '') ||
      (a.place?.line ?? 0) - (b.place?.line ?? 0),
  )
}
