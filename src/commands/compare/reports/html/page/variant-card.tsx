import type { VNode } from 'preact'
import { LongText } from '../../../../../reports/html/page/parts/fold.tsx'
import { hueOf, Letter, StandingChip } from './badges.tsx'
import { Stated } from './figures/stated.tsx'
import type { AmountView, VariantView } from './view.ts'

const Amounts = ({ amounts }: { amounts: AmountView[] }): VNode => (
  <dl class="amounts">
    {amounts.map(({ title, text }) => (
      <div class="spread">
        <dt class="muted">{title}</dt>
        <dd>{text}</dd>
      </div>
    ))}
  </dl>
)

/** It always has the same four parts, so that those of neighbouring cards line up. */
export function VariantCard({ variant, isReference }: { variant: VariantView; isReference: boolean }): VNode {
  const { letter, name, models, passRate, whyNotRanked = '', perRun, paid, link } = variant
  return (
    <li class="card variant" data-hue={hueOf(letter)}>
      <div class="stack tight">
        <h3>
          <Letter letter={letter} /> <code>{name}</code>{' '}
          {isReference && <span class="chip tag">reference</span>}
        </h3>
        {models.length > 0 && (
          <p class="models muted">
            Answered by {models.map((model, at) => [at > 0 && ', ', <code>{model}</code>])}
          </p>
        )}
      </div>
      {passRate ? (
        <div>
          <div class="pass-rate">
            <span class="label">Pass rate</span> <Stated {...passRate} />
          </div>
          <Amounts amounts={perRun} />
        </div>
      ) : (
        <div class="stack tight">
          <StandingChip outcome="not ranked" />
          <p>
            <LongText text={whyNotRanked} />
          </p>
        </div>
      )}
      <Amounts amounts={paid} />
      <div>{link && <a href={link}>Full report of {letter}</a>}</div>
    </li>
  )
}
