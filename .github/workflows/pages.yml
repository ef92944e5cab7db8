name: Test and publish

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    name: ${{ matrix.name }}
    strategy:
      fail-fast: false
      matrix:
        # Together, what .ci/run does.
        include:
          - { name: lint, run: scripts/lint }
          - { name: native, run: scripts/test native scripts coach }
          - { name: browser, run: scripts/test wasm e2e }
    # This image has Chrome, ChromeDriver, Node, ShellCheck and conda.
    runs-on: ubuntu-24.04
    env:
      # A checkout makes every file new, so the project's own crates are compiled afresh anyway.
      CARGO_INCREMENTAL: 0
    steps:
      - uses: actions/checkout@v7
      # A cache is never changed once saved, and the jobs install and compile different things.
      - name: Cache the tools
        uses: actions/cache@v6
        with:
          path: ~/.cache/dial2048
          key: tools-${{ runner.os }}-${{ matrix.name }}-${{ hashFiles('scripts/install', 'scripts/versions', 'Cargo.lock') }}
      - name: Cache the downloaded and the compiled dependencies
        uses: actions/cache@v6
        with:
          path: |
            ~/.cargo/registry
            target
          key: cargo-${{ runner.os }}-${{ matrix.name }}-${{ hashFiles('scripts/versions', 'Cargo.toml', 'Cargo.lock') }}
      - name: Use Chrome, which the image's ChromeDriver matches
        run: echo "CHROMIUM=$(command -v google-chrome)" >>"$GITHUB_ENV"
      - name: Install a Chinese font, which the image lacks
        if: matrix.name != 'lint'
        run: sudo apt-get update && sudo apt-get install --yes fontconfig fonts-noto-cjk
      - run: ${{ matrix.run }}
      - name: Add the licences to the site
        if: matrix.name == 'browser'
        run: cp LICENSE dist/LICENSE.txt && scripts/licences site dist/licences
      - name: Keep the site that was tested
        if: matrix.name == 'browser'
        uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  publish:
    if: github.event_name == 'push'
    needs: check
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
