import type { VNode } from 'preact'
import { Compare } from './comparison.tsx'
import { Log, Scores } from './evidence.tsx'
import type { RunView, TurnView } from './view.ts'

const Steps = ({ steps }: Pick<TurnView, 'steps'>): VNode => (
  <details class="fold">
    <summary>Steps and tool results ({steps.length})</summary>
    <ol class="steps">
      {steps.map(({ author, kind, text }) => (
        <li>
          <span class="muted">
            {author} {kind}
          </span>
          <pre tabIndex={0}>{text}</pre>
        </li>
      ))}
    </ol>
  </details>
)

const Turn = ({ turn, number }: { turn: TurnView; number: number }): VNode => (
  <section class="turn stack">
    <div class="spread">
      <h4>Turn {number}</h4>
      <span class="muted">{turn.timing}</span>
    </div>
    <p class="user">
      <span class="label">User</span>
      {turn.user}
    </p>
    {(turn.calls.expected || turn.calls.actual) && <Compare {...turn.calls} noun="calls" />}
    <Compare {...turn.answer} noun="answer" />
    {turn.steps.length > 0 && <Steps steps={turn.steps} />}
    <Scores scores={turn.scores} />
  </section>
)

export const Conversation = ({ run }: { run: RunView }): VNode => (
  <div class="stack">
    {run.turns.map((turn, index) => (
      <Turn turn={turn} number={index + 1} />
    ))}
    {run.crash && (
      <p class="blocker" data-status="NOT_EVALUATED">
        <b>The run ended here:</b> {run.crash}
      </p>
    )}
    {run.scores.length > 0 && (
      <section class="turn stack">
        <h4>The run as a whole</h4>
        <Scores scores={run.scores} />
      </section>
    )}
    <Log title="What the agent printed" text={run.printed} open={Boolean(run.crash)} />
    <Log title="Final session state" text={run.state} />
  </div>
)
