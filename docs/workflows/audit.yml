name: Agent evals

on:
  pull_request:

permissions:
  contents: read
  pull-requests: write
  checks: write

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
      - id: gate
        uses: OWNER/adk-gate@v1
        with:
          agent: agents/home
          evalset: evals
        env:
          GOOGLE_API_KEY: ${{ secrets.GOOGLE_API_KEY }}
      - uses: OWNER/adk-gate@v1
        with:
          audit: true
          results: ${{ steps.gate.outputs.results-file }}
          min-caught: 0.9
          max-cost: 1
        env:
          GOOGLE_API_KEY: ${{ secrets.GOOGLE_API_KEY }}
