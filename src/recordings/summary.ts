import type * as z from 'zod'
import { identifier, openObject, wholeNumber } from '../lib/schema-fields.ts'

export const recordingsSummarySchema = openObject({
  folder: identifier,
  replayed: wholeNumber,
  live: wholeNumber,
}).meta({
  title: 'RecordingsSummary',
  description: 'How many model calls were answered from the recordings in `folder`, and how many were made.',
})

export type RecordingsSummary = z.infer<typeof recordingsSummarySchema>
