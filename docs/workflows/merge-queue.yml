name: Agent evals

on:
  pull_request:
  # Without this the required check never reports, and the queue merges nothing.
  merge_group:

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
      - uses: OWNER/adk-gate@v1
        with:
          agent: agents/home
          evalset: evals
        env:
          GOOGLE_API_KEY: ${{ secrets.GOOGLE_API_KEY }}
