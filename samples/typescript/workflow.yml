# Copy this folder to the top of a repository, and this file to .github/workflows/evals.yml.
name: Agent evals

on:
  pull_request:
  merge_group:

permissions:
  contents: read

jobs:
  evals:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: npm install
      - uses: OWNER/adk-gate@v1
        with:
          agent: home_automation
          evalset: evals/safe.evalset.json
          config: evals/eval_config.json
        env:
          # Set this variable to a Gemini model, such as gemini-3.5-flash. Unset, the rule-based model runs.
          HOME_AUTOMATION_MODEL: ${{ vars.HOME_AUTOMATION_MODEL }}
          GOOGLE_API_KEY: ${{ secrets.GOOGLE_API_KEY }}
