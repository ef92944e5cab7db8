name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  package:
    strategy:
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm, macos-15]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v7
      - name: Check that the tag names this version
        run: grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - name: Install Playwright's Chromium, since not every image has a browser
        run: |
          npm ci
          npx playwright-core install --with-deps --no-shell chromium
          echo "CHROMIUM=$(node -p 'require("playwright-core").chromium.executablePath()')" >>"$GITHUB_ENV"
      - name: Make the packages, and play them unpacked
        run: scripts/test packages
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.runner }}
          path: target/packages

  release:
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
      - name: Attach one site and every server
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber ubuntu-24.04/dial2048-site-* ./*/dial2048-server-*
