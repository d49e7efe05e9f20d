import * as z from 'zod'
import { identifier, record, wholeNumber } from '../core/stored-fields.ts'

export const recordingsSummarySchema = record({
  folder: identifier,
  replayed: wholeNumber,
  live: wholeNumber,
}).meta({
  title: 'RecordingsSummary',
  description: 'How many model calls were answered from the recordings in `folder`, and how many were made.',
})

export type RecordingsSummary = z.infer<typeof recordingsSummarySchema>
