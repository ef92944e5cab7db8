name: Test and publish

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    # This image has Chrome, ChromeDriver, Node, ShellCheck and conda.
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: actions/cache@v6
        with:
          path: ~/.cache/dial2048
          key: tools-${{ runner.os }}-${{ hashFiles('scripts/install', 'scripts/versions', 'Cargo.toml') }}
      - name: Use Chrome, which the image's ChromeDriver matches
        run: echo "CHROMIUM=$(command -v google-chrome)" >>"$GITHUB_ENV"
      - name: Lint, test and build
        run: .ci/run
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  publish:
    if: github.event_name == 'push'
    needs: test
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
