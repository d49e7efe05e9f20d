name: Agent evals

on: pull_request

permissions:
  contents: read
  pull-requests: write # The comment.
  checks: write # Annotations past the first ten.

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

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
          output-dir: reports
        env:
          GOOGLE_API_KEY: ${{ secrets.GOOGLE_API_KEY }}
      - uses: actions/upload-artifact@v6
        if: always()
        with:
          name: eval-reports
          path: reports
