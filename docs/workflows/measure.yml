name: Agent track record

on:
  schedule:
    - cron: '17 4 * * 1' # Mondays, in UTC.
  workflow_dispatch:

permissions:
  contents: read

jobs:
  measure:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: '3.12'
          cache: pip
      - run: pip install -r requirements.txt
      - run: npx --yes github:OWNER/adk-gate#v1 measure agents/home evals --output-dir measured
        env:
          GOOGLE_API_KEY: ${{ secrets.GOOGLE_API_KEY }}
      # Also if some cases could not be measured.
      - name: Show the drift
        if: ${{ !cancelled() && hashFiles('measured/drift.md') != '' }}
        run: cat measured/drift.md >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() }}
        with:
          name: track-record
          path: |
            evals/track-record.json
            measured/report.html
