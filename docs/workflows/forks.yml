name: Agent evals

# Not pull_request_target: an eval runs the pull request's code, and that event would hand it the secrets.
on: pull_request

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
          recordings: recordings
          # Forks get no key, nor does Dependabot unless it has a secret of that name. Recordings then answer.
          mode: ${{ secrets.GOOGLE_API_KEY != '' && 'live' || 'replay' }}
        env:
          GOOGLE_API_KEY: ${{ secrets.GOOGLE_API_KEY }}
