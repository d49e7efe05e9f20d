import type { VNode } from 'preact'
import type { Finding } from '../../../core/score.ts'
import { Compare } from './comparison.tsx'
import { Mark } from './status.tsx'
import type { BlockerView, ExhibitView, ScoreView } from './view.ts'

const Findings = ({ findings = [] }: { findings?: Finding[] }): VNode | null =>
  findings.length === 0 ? null : (
    <ul class="findings">
      {findings.map(({ kind, id, text, label, value, reason }) => (
        <li>
          <Mark status={value < 1 ? 'FAILED' : 'PASSED'} />
          <div>
            <p>
              <span class="muted">
                {kind} <code>{id}</code>: {label}
              </span>
              <br />
              {text}
            </p>
            {reason && <blockquote>{reason}</blockquote>}
          </div>
        </li>
      ))}
    </ul>
  )

export const Log = ({ title, text, open }: { title: string; text?: string; open?: boolean }): VNode | null =>
  text ? (
    <details class="fold" open={open}>
      <summary>{title}</summary>
      <pre tabIndex={0}>{text}</pre>
    </details>
  ) : null

const Exhibit = ({ where, prompt, reason, expected, actual, findings }: ExhibitView): VNode => (
  <div class="stack">
    {where && <p class="muted clamp">{prompt ? `${where}: “${prompt}”` : where}</p>}
    <p>{reason}</p>
    {(actual ?? expected) !== undefined && <Compare expected={expected} actual={actual ?? ''} />}
    <Findings findings={findings} />
  </div>
)

export const Blocker = ({ blocker, subject }: { blocker: BlockerView; subject?: string }): VNode => (
  <div class="blocker stack" data-status={blocker.status}>
    <p class="spread">
      <b>{subject ? `${subject}: ${blocker.headline}` : blocker.headline}</b>
      <code class="muted">{blocker.place}</code>
    </p>
    <p>{blocker.message}</p>
    {blocker.remedy && (
      <p>
        <b>To fix:</b> {blocker.remedy}
      </p>
    )}
    <Log title="Details" text={blocker.detail} />
    {blocker.exhibits.map((exhibit) => (
      <Exhibit {...exhibit} />
    ))}
  </div>
)

export const Scores = ({ scores }: { scores: ScoreView[] }): VNode | null =>
  scores.length === 0 ? null : (
    <ul class="scores">
      {scores.map(({ name, status, text, reason, findings }) => (
        <li>
          <Mark status={status} />
          <div>
            <p>
              {name} <b>{text}</b> <span class="muted">{reason}</span>
            </p>
            <Findings findings={findings} />
          </div>
        </li>
      ))}
    </ul>
  )
