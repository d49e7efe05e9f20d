name: CI

on:
  push:
    branches: [main]
  pull_request:
  merge_group:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        include:
          - { node: '20.20', python: '3.11' }
          - { node: '24', python: '3.13' }
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: .ci/run

  # Most of the other tests need a Linux system, for signals, links and programs such as setsid.
  platforms:
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
        node: ['20.20', '24']
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - uses: actions/setup-python@v6
        with:
          python-version: '3.12'
      - run: npm ci
      - run: npm run sample
      - run: npm run test:windows
        if: runner.os == 'Windows'

  # This job uses the runner's own Node and Python, so that act can run it with no network.
  action:
    runs-on: ${{ matrix.os }}
    timeout-minutes: 15
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        sample: [python, typescript]
    steps:
      - uses: actions/checkout@v6
      - run: npm ci
        if: ${{ !env.ACT }}
      - run: npm run venv -- plain
        if: matrix.sample == 'python'

      - name: Gate at 21 °C
        id: safe
        uses: ./
        with:
          agent: samples/${{ matrix.sample }}/home_automation
          evalset: samples/${{ matrix.sample }}/evals/safe.evalset.json
          config: samples/${{ matrix.sample }}/evals/eval_config.json
          python: ${{ matrix.sample == 'python' && '.venv/plain' || '' }}

      - name: Gate at 45 °C, which must block
        id: unsafe
        continue-on-error: true
        uses: ./
        with:
          agent: samples/${{ matrix.sample }}/home_automation
          evalset: samples/${{ matrix.sample }}/evals/unsafe.evalset.json
          config: samples/${{ matrix.sample }}/evals/eval_config.json
          python: ${{ matrix.sample == 'python' && '.venv/plain' || '' }}

      - name: Check both verdicts
        shell: bash
        env:
          SAFE: ${{ steps.safe.outcome }} ${{ steps.safe.outputs.verdict }}
          UNSAFE: ${{ steps.unsafe.outcome }} ${{ steps.unsafe.outputs.verdict }}
        run: |
          echo "21 °C: $SAFE; 45 °C: $UNSAFE"
          test "$SAFE" = 'success passed'
          test "$UNSAFE" = 'failure failed'
