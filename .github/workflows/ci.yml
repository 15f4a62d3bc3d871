name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          cache: npm
      - uses: actions/cache@v4
        with:
          path: ~/.cache/safeorder-tools
          key: tools-${{ runner.os }}-${{ hashFiles('test/support/pins.ts') }}
      - name: Install the shells whose completion is tested
        run: sudo apt-get update && sudo apt-get install --yes zsh fish
      - run: .ci/run
