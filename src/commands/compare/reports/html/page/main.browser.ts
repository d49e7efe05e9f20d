import { mount } from '../../../../../reports/html/page/mount.ts'
import { ComparisonPage } from './comparison-page.tsx'

mount(ComparisonPage)
