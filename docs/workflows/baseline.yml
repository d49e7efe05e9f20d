name: Agent evals

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read
  pull-requests: write # The comment.
  checks: write # Annotations past the first ten.

jobs:
  evals:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: '3.12'
          cache: pip
      - run: pip install -r requirements.txt
      # The results of the base commit, or else the newest that there are.
      - uses: actions/cache/restore@v5
        with:
          path: reports/results.json
          key: adk-gate-${{ github.event.pull_request.base.sha || github.event.before }}
          restore-keys: adk-gate-
      - uses: OWNER/adk-gate@v1
        id: gate
        with:
          agent: agents/home
          evalset: evals
          baseline: reports/results.json
          output-dir: reports
        env:
          GOOGLE_API_KEY: ${{ secrets.GOOGLE_API_KEY }}
      # Failures are kept too, so that a pull request is not blamed for them.
      - uses: actions/cache/save@v5
        if: ${{ !cancelled() && github.event_name == 'push' && contains(fromJSON('["passed", "failed"]'), steps.gate.outputs.verdict) }}
        with:
          path: reports/results.json
          key: adk-gate-${{ github.sha }}
