# Written by `npm run generate`.
name: adk-gate
description: Runs Google ADK eval sets against an agent and gates merges.
branding:
  icon: shield
  color: green
inputs:
  agent:
    description: The agent's folder, file or URL. Required unless "results" is set.
  evalset:
    description: Eval set files, folders or globs, one a line. FILE:case1,case2 selects cases.
  results:
    description: 'Run nothing, and merge the results.json of every shard into one verdict: files, folders or globs, one a line.'
  compare:
    description: 'Gate nothing, and compare variants: each line of "ref" and "model", and of "agent" or "results" if those have several.'
  audit:
    description: 'Gate nothing, and audit the checks on "results": spoil what passed, and show what they would miss.'
  calibrate:
    description: Gate nothing, and measure the judges against "labels", or spoilings of "results". "judge-model" may have several lines.
  labels:
    description: 'With "calibrate": labels files, as JSON or CSV, one a line.'
  model:
    description: 'With "compare": the models to run the agent on, one a line. SUB_AGENT=NAME changes that of one sub-agent.'
  ref:
    description: 'With "compare": the git commits whose agent is run, one a line.'
  working-directory:
    description: 'The folder from which all other paths start. Default: the workspace.'
  github-token:
    description: For the comment, the check run and reading the base commit. The agent never sees it.
    default: ${{ github.token }}
  comment:
    description: 'When to comment on the pull request: "on-failure" (default; also if the gate is weakened), "always" or "never".'
  comment-key:
    description: "Tells this step's comment from those of the other jobs of a matrix. Default: the matrix values."
    default: ${{ toJSON(matrix) }}
  config:
    description: "The eval config. Default: test_config.json beside each eval set, else ADK's default criteria."
  python:
    description: 'The Python that has google-adk. Default: the active or nearest virtual environment, else PATH.'
  output-dir:
    description: 'Where results and reports go. Default: .adk-gate, or for the action a temporary folder.'
  num-runs:
    description: "How many times to run each case. Default: the config's, else 1."
  parallelism:
    description: "The most conversations at once. Default: the config's, else 64 if memory allows."
  timeout:
    description: 'The seconds allowed for one run of a case, and for one call of a custom metric. Default: 300.'
  max-cost:
    description: Start no more model calls once this many US dollars are spent. Each shard may spend as much.
  isolation:
    description: '"case" (default) gives each case fresh modules and services. "process" starts Python or Node anew for each.'
  judge-model:
    description: The model of every judge, whatever the config says.
  agent-name:
    description: Evaluate this sub-agent instead of the root, or this app of an API server.
  start:
    description: 'For an agent at a URL: a shell command that starts its server. It is stopped afterwards.'
  token-command:
    description: 'For an agent at a URL: a shell command that prints a bearer token, run again when that expires.'
  recordings:
    description: Where recorded model calls are kept.
  mode:
    description: 'What to do with recordings: "live" (default), "record", "replay" or "cache".'
  shard:
    description: Run only this part of the cases, such as 2/8. Merge the parts with "report".
  baseline:
    description: A results.json of the base branch, to show what changed. It never excuses a failure.
  base:
    description: "Report what weakens the gate since this git commit. Default for the action: the pull request's base."
  fail-on-weakening:
    description: Block if the gate was weakened, or could not be fully compared with the base.
  run-on-base:
    description: Run the cases that block on the base commit's agent too. It never changes the verdict.
  min-caught:
    description: 'For an audit: fail unless the checks catch this share of the spoilings, such as 0.9.'
  judge-sample:
    description: 'For an audit: the most spoilings that judges are asked about. Default: 100.'
  leave-out:
    description: 'For an audit: run the agent without each tool and paragraph, to find what no case protects.'
  min-agreement:
    description: 'For a calibration: fail unless the judge is shown to agree on this share of the bad answers, and of the good ones. Default: 0.8, which is only reported.'
  print-detailed-results:
    description: Print every metric's status, score and threshold.
outputs:
  verdict:
    description: '"passed", "failed", or "error" if the run could not start or could not finish. With "compare": "compared", "incomplete" or "error". With "audit" or "calibrate": "examined", "fell short" or "error".'
  passed:
    description: How many cases passed.
  failed:
    description: How many cases failed.
  not-evaluated:
    description: How many cases could not be scored. They block, as failures do.
  cost:
    description: What the model calls cost, in US dollars. Empty unless all of that is known.
  results-file:
    description: The path of results.json.
  output-dir:
    description: The path of the folder that holds the results and reports.
  comparison:
    description: 'With "compare": "better", "worse", "cannot tell" or "not ranked", a line for each variant but the reference.'
  caught:
    description: 'With "audit": the share of the spoilings that are shown to be caught, from 0 to 1.'
runs:
  using: node24
  main: dist/action.js
