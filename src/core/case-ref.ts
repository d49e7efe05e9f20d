import type * as z from 'zod'
import { identifier, openObject } from '../lib/schema-fields.ts'

/** A case is known by its file, since two eval sets may share an `eval_set_id`. */
export const caseRefSchema = openObject({ file: identifier, id: identifier }).meta({ title: 'CaseRef' })

export type CaseRef = z.infer<typeof caseRefSchema>

/** A case at any stage: planned or decided. */
export interface AnyCase {
  set: { file: string }
  id: string
}

export const refOf = ({ set, id }: AnyCase): CaseRef => ({ file: set.file, id })

export const refKey = ({ file, id }: CaseRef): string => `${file}:${id}`

export const caseKey = (anyCase: AnyCase): string => refKey(refOf(anyCase))

/** A Windows drive is part of the file. */
export function refOfKey(key: string): CaseRef {
  const [, file = key, id = ''] = /^((?:[a-z]:\/)?[^:]*):(.*)$/is.exec(key) ?? []
  return { file, id }
}
