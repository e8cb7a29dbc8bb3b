name: Pages

on:
  push:
    branches: [main]
  schedule:
    # For new cards.
    - cron: "17 5 * * 1"
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    permissions:
      contents: read
      pages: read
    env:
      RUSTUP_TOOLCHAIN: 1.95.0
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - uses: actions/cache@v6
        with:
          path: ~/.cache/curveout
          key: tools-${{ hashFiles('scripts/tools.sh', 'Cargo.lock') }}
      - run: >-
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --no-self-update --profile minimal
          --component clippy,rustfmt --target wasm32-unknown-unknown
      # The runner already has Chrome, Firefox and geckodriver.
      - run: sudo apt-get update && sudo apt-get install --yes webkit2gtk-driver xvfb
      - run: ./dev test
      # Unlike the fetch in `./dev dist`, this stops the deploy if it fails.
      - run: ./dev cards
      - id: pages
        uses: actions/configure-pages@v5
      - run: ./dev dist
        env:
          CURVEOUT_URL: ${{ steps.pages.outputs.base_url }}
      - run: ./dev check-cards
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
