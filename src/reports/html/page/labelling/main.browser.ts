import { mount } from '../mount.ts'
import { LabelledReport } from './labelled-report.tsx'

mount(LabelledReport)
