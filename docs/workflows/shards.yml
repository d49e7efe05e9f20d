name: Agent evals

on: pull_request

permissions:
  contents: read

jobs:
  shard:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        index: [1, 2, 3, 4, 5, 6, 7, 8]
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
          shard: ${{ matrix.index }}/${{ strategy.job-total }}
          output-dir: reports
        env:
          GOOGLE_API_KEY: ${{ secrets.GOOGLE_API_KEY }}
      - uses: actions/upload-artifact@v6
        if: always()
        with:
          name: shard-${{ matrix.index }}
          path: reports/results.json
          overwrite: true

  # Make this job the required check.
  evals:
    needs: shard
    # Without this a failed shard skips the job, and GitHub counts a skipped check as passing.
    if: always()
    runs-on: ubuntu-latest
    permissions:
      pull-requests: write
      checks: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: shard-*
          path: shards
      - uses: OWNER/adk-gate@v1
        with:
          results: shards
