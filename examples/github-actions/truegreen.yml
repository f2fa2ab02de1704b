# Copy to .github/workflows/. It expects truegreen among the project's devDependencies.
name: truegreen

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  audit:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      security-events: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with: { node-version: 22, cache: npm }
      - run: npm ci --ignore-scripts
      - name: Audit the tests
        run: npx truegreen audit --format sarif --output truegreen.sarif
      - uses: github/codeql-action/upload-sarif@v4
        if: ${{ !cancelled() && hashFiles('truegreen.sarif') != '' }}
        with: { sarif_file: truegreen.sarif, category: truegreen }

  run:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with: { node-version: 22, cache: npm }
      - run: npm ci
      # Documents go outside the checkout: a new file in it would change the tree that the receipt is about.
      - name: Run one shard
        env:
          SHARD: ${{ matrix.shard }}
          SHARDS: ${{ strategy.job-total }}
        run: npx truegreen run --full --shard "$SHARD/$SHARDS" --format json --output "$RUNNER_TEMP/shards/$SHARD.json"
      - uses: actions/upload-artifact@v5
        if: ${{ !cancelled() }}
        with:
          name: shard-${{ matrix.shard }}
          path: ${{ runner.temp }}/shards
          overwrite: true

  # The only job that sees the key. It runs no test and no install script.
  receipt:
    needs: run
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with: { node-version: 22, cache: npm }
      - run: npm ci --ignore-scripts
      - uses: actions/download-artifact@v6
        with:
          pattern: shard-*
          path: ${{ runner.temp }}/shards
          merge-multiple: true
      - name: Merge the shards
        run: npx truegreen merge "$RUNNER_TEMP"/shards/*.json --format html --output "$RUNNER_TEMP/receipt/report.html"
      - name: Sign and verify
        if: github.event_name == 'push'
        env:
          SIGNING_KEY: ${{ secrets.TRUEGREEN_SIGNING_KEY }}
          PUBLIC_KEY: ${{ vars.TRUEGREEN_PUBLIC_KEY }}
        run: |
          (umask 077 && printenv SIGNING_KEY > "$RUNNER_TEMP/key.pem")
          printenv PUBLIC_KEY > "$RUNNER_TEMP/key.pub"
          signed="$RUNNER_TEMP/receipt/receipt.dsse.json"
          # The step above has written the annotations and the summary already.
          GITHUB_ACTIONS=false npx truegreen merge "$RUNNER_TEMP"/shards/*.json \
            --sign-key "$RUNNER_TEMP/key.pem" --format dsse --output "$signed"
          npx truegreen verify "$signed" --public-key "$RUNNER_TEMP/key.pub" --full
      - uses: actions/upload-artifact@v5
        if: ${{ !cancelled() }}
        with:
          name: receipt
          path: ${{ runner.temp }}/receipt
          overwrite: true
