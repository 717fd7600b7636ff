name: Tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/cache@v4
        with:
          path: .models
          key: models-${{ hashFiles('demo/models.py', 'demo/whisper_conversion.py') }}
      - run: scripts/test
