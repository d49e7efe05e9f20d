name: Agent evals

on: pull_request

permissions:
  contents: read
  pull-requests: write # The comment.
  checks: write # Annotations past the first ten.
  id-token: write # Signing in to Google Cloud.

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
      # This exports GOOGLE_APPLICATION_CREDENTIALS and GOOGLE_CLOUD_PROJECT. Do not set them again below.
      - uses: google-github-actions/auth@v3
        with:
          project_id: ${{ secrets.GOOGLE_CLOUD_PROJECT }}
          workload_identity_provider: ${{ secrets.WORKLOAD_IDENTITY_PROVIDER }}
      - uses: OWNER/adk-gate@v1
        with:
          agent: agents/home
          evalset: evals
        env:
          GOOGLE_GENAI_USE_VERTEXAI: 'true'
          GOOGLE_CLOUD_LOCATION: global
