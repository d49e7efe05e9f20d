name: adk-gate
description: Runs Google ADK eval sets against an agent and gates merges.
inputs:
  agent:
    description: x
  evalset:
    description: x
  config:
    description: x
  python:
    description: x
runs:
  using: node24
  main: dist/action.js
