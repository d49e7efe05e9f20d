import type { VNode } from 'preact'
import type { EstimateView } from '../view.ts'

export const Stated = ({ text, interval }: EstimateView): VNode => (
  <span class="stated">
    <b>{text}</b> <span class="muted">{interval}</span>
  </span>
)
