name: Compare models

on:
  workflow_dispatch:
    inputs:
      model:
        description: The model to try in the place of the agent's own
        required: true

permissions:
  contents: read

jobs:
  compare:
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
          compare: true
          model: ${{ inputs.model }}
          num-runs: 3
          max-cost: 5
          output-dir: compared
        env:
          GOOGLE_API_KEY: ${{ secrets.GOOGLE_API_KEY }}
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() }}
        with:
          name: comparison
          path: compared
