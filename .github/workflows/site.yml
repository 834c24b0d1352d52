name: Test and deploy

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    env:
      # The runner's chromedriver matches its Chrome.
      CHROMIUM: google-chrome
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      # What is compiled for one processor may not run on another.
      - run: echo "PROCESSOR=$(grep -m1 ^flags /proc/cpuinfo | cksum | cut -d' ' -f1)" >>"$GITHUB_ENV"
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/laukums
            ~/.cargo/registry
            target
          key: ${{ runner.os }}-${{ env.PROCESSOR }}-${{ hashFiles('Cargo.lock', 'scripts/lib/*.sh') }}
      - run: .ci/run
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: dist
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: test-results
          path: target/test-results

  # Uploads the very files that were tested, and keeps the relay if it is deployed.
  deploy:
    if: github.event_name == 'push'
    needs: test
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - uses: actions/download-artifact@v4
        with:
          name: site
          path: dist
      - run: scripts/deploy dist --branch main
        env:
          CLOUDFLARE_PAGES_PROJECT: ${{ vars.CLOUDFLARE_PAGES_PROJECT || 'laukums' }}
          CLOUDFLARE_ACCOUNT_ID: ${{ secrets.CLOUDFLARE_ACCOUNT_ID }}
          CLOUDFLARE_API_TOKEN: ${{ secrets.CLOUDFLARE_API_TOKEN }}
