# The tests use a scripted model. This runs the judged samples on the real one, and is billed to the
# repository's GOOGLE_API_KEY secret.
name: Samples on Gemini

on:
  workflow_dispatch:
    inputs:
      model:
        description: The Gemini model for the agent and the judges
        default: gemini-3.5-flash

permissions:
  contents: read

jobs:
  sample:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      fail-fast: false
      # The jobs share one key's quota.
      max-parallel: 1
      matrix:
        sample: [rubrics, simulation, repeats]
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: '3.12'
      - run: pip install -r samples/python/requirements.txt
      - uses: ./
        id: gate
        with:
          agent: samples/python/home_automation
          evalset: samples/${{ matrix.sample }}/${{ matrix.sample }}.evalset.json
          config: samples/${{ matrix.sample }}/eval_config.json
          judge-model: ${{ inputs.model }}
        env:
          HOME_AUTOMATION_MODEL: ${{ inputs.model }}
          GOOGLE_API_KEY: ${{ secrets.GOOGLE_API_KEY }}
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() && steps.gate.outputs.output-dir }}
        with:
          name: ${{ matrix.sample }}
          path: ${{ steps.gate.outputs.output-dir }}
          include-hidden-files: true
