import { mount } from './mount.ts'
import { Report } from './report.tsx'

mount(Report)
